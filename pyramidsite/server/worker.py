import resource
from contextlib import suppress

from gunicorn.workers.gasgi import ASGIWorker

from pyramidsite.server import streams


class Worker(ASGIWorker):  # type: ignore[misc]
    """gunicorn's ASGI worker, made fit for connections that stay open."""

    def init_process(self) -> None:
        # Each stream is an open file, and many systems allow only 1,024 until they are asked.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * streams.max_streams()
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
        super().init_process()

    def handle_exit_signal(self) -> None:
        super().handle_exit_signal()
        # Streams never end by themselves, and gunicorn would wait for them.
        streams.listener.end_all()

"""Runs Django's WSGI application in threads. None of them ever waits on a client.

A thread is given a whole request and gives back a whole response, which the event loop then sends
at whatever pace the client takes it.
"""

import asyncio
import logging
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from io import BytesIO
from typing import Any, Final, NamedTuple, cast

from a2wsgi.wsgi import build_environ
from django.conf import settings

from pyramidsite.server.request_buffer import Application, Message, Receive, Send, send_error
from pyramidsite.server.routes import find_route, is_static
from pyramidsite.web.threads import is_slow

CHUNK_BYTES: Final = 64 * 1024
STATIC_THREADS: Final = 2
TOO_BUSY: Final = "A request was refused, as every thread was busy"

logger = logging.getLogger(__name__)


class Response(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


def in_threads(wsgi_application: Any) -> Application:
    # Three pools, so that neither a stuck database nor a queue for the coach holds up the rest.
    static = ThreadPoolExecutor(STATIC_THREADS, "static")
    slow = ThreadPoolExecutor(settings.SLOW_THREADS, "slow")
    usual = ThreadPoolExecutor(settings.THREADS, "django")

    def pool_for(path: str) -> ThreadPoolExecutor:
        if is_static(path):
            return static
        return slow if (route := find_route(path)) and is_slow(route.func) else usual

    async def application(scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await _decline(scope, send)
        body = BytesIO((await receive())["body"])
        environ = build_environ(cast(Any, scope), cast(Any, body))
        job = pool_for(scope["path"]).submit(_run, wsgi_application, environ)
        # Only a job that has not begun can be cancelled, so a refused request has done nothing.
        give_up = asyncio.get_running_loop().call_later(settings.QUEUE_SECONDS, job.cancel)
        try:
            response = await asyncio.wrap_future(job)
        except asyncio.CancelledError:
            if cast("asyncio.Task[None]", asyncio.current_task()).cancelling():
                raise  # The client has gone.
            logger.error(TOO_BUSY, extra={"summary": TOO_BUSY})
            detail = "The site is too busy just now. Nothing was changed."
            for_a_person = not scope["path"].startswith("/api/")
            return await send_error(send, 503, "unavailable", detail, as_text=for_a_person)
        finally:
            give_up.cancel()
        del job  # which would keep a copy of a body that is about to be shared
        if is_static(scope["path"]) and len(response.body) > CHUNK_BYTES:
            response = response._replace(body=_one_copy_of(response.body))
        return await _send(response, send)

    return application


def _run(wsgi_application: Any, environ: Any) -> Response:
    started: list[Any] = []
    chunks = wsgi_application(environ, lambda *arguments: started.extend(arguments))
    try:
        body = b"".join(chunks)
    finally:
        chunks.close()  # which gives this thread's database connection back
    status, headers = started
    return Response(int(status[:3]), _encoded(headers), body)


def _encoded(headers: Iterable[tuple[str, str]]) -> list[tuple[bytes, bytes]]:
    return [(name.lower().encode(), value.strip().encode("latin-1")) for name, value in headers]


@lru_cache(maxsize=8)
def _one_copy_of(body: bytes) -> bytes:
    """A thousand stalled downloads of one file then hold its memory once."""
    return body


async def _send(response: Response, send: Send) -> None:
    status, headers, body = response
    await send({"type": "http.response.start", "status": status, "headers": headers})
    for start in range(0, len(body) or 1, CHUNK_BYTES):
        end = start + CHUNK_BYTES
        more = end < len(body)
        await send({"type": "http.response.body", "body": body[start:end], "more_body": more})


async def _decline(scope: Message, send: Send) -> None:
    if scope["type"] == "websocket":
        await send({"type": "websocket.close"})

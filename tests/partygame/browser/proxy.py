"""A proxy on loopback that can hold event streams back, as some proxies and tired phones do."""

import select
import socket
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread


class Proxy(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, site):
        super().__init__(("127.0.0.1", 0), Relay)
        self.upstream = ("127.0.0.1", site.port)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.holds_streams = False
        self.passed = self.held = 0  # pieces of streams
        Thread(target=self.serve_forever, args=[0.05], daemon=True).start()


class Relay(BaseRequestHandler):
    def handle(self):
        proxy, is_stream = self.server, False
        with suppress(OSError), socket.create_connection(proxy.upstream) as upstream:
            while True:
                ready = select.select([self.request, upstream], [], [])[0][0]
                if not (data := ready.recv(65536)):
                    return
                if ready is self.request:
                    is_stream = b"/stream/ HTTP" in data
                    upstream.sendall(data)
                elif is_stream and proxy.holds_streams:
                    proxy.held += 1
                else:
                    self.request.sendall(data)
                    proxy.passed += is_stream and b"data:" in data

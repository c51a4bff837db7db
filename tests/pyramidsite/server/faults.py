"""What can go wrong around a server that a test has started."""

import os
import signal
import socket
from contextlib import contextmanager, suppress

from django.templatetags.static import static

from tests.support.servers import children


def send_signal(how, pids):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, how)


def kill(*pids):
    send_signal(signal.SIGKILL, pids)


def postgresql(cluster):
    """The ids of all its processes, the postmaster first."""
    postmaster = int((cluster.folder / "postmaster.pid").read_text().split()[0])
    return [postmaster, *children(postmaster)]


def supervisor(site):
    commands = children(site.process.pid)
    return [pid for pid, command in commands.items() if "server.supervisor" in command]


@contextmanager
def frozen(pids):
    send_signal(signal.SIGSTOP, pids)
    try:
        yield
    finally:
        send_signal(signal.SIGCONT, pids)


def big_file():
    return static("swagger-ui/swagger-ui-bundle.js")


def connect(site):
    """With a real network's packets. Loopback's own would swallow a whole file in its buffers."""
    client = socket.socket()
    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 1400)
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    client.settimeout(60)
    client.connect(("127.0.0.1", site.port))
    return client


def begin_download(site):
    """Asks for a large file, reads a little, and reads no more."""
    client = connect(site)
    client.sendall(f"GET {big_file()} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
    assert client.recv(1000).startswith(b"HTTP/1.1 200")
    return client


def read_to_the_end(client):
    """Raises TimeoutError unless the server closes the connection."""
    received = b""
    with client, suppress(ConnectionResetError):
        while part := client.recv(65536):
            received += part
    return received

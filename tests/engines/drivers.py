"""Starts the machine's own Firefox and WebKit, and sends them WebDriver commands.

Playwright drives only its own builds of these two, and Selenium needs geckodriver, which Debian
lacks. Firefox itself takes the same commands over a socket, in its Marionette protocol.
"""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import requests

from tests.support.browsers import give_up
from tests.support.servers import free_port, wait_until

MAC_FIREFOX = "/Applications/Firefox.app/Contents/MacOS/firefox"
TIMEOUT = 120
# Each command's name in Marionette, and its route in WebDriver.
ROUTES = {
    "ElementClick": "element/{id}/click",
    "ElementSendKeys": "element/{id}/value",
    "ExecuteScript": "execute/sync",
    "Navigate": "url",
    "NewWindow": "window/new",
    "SetWindowRect": "window/rect",
    "SwitchToWindow": "window",
}


class DriverError(Exception):
    pass


@contextmanager
def running(*command, home, stdout=None, **environment):
    process = subprocess.Popen(
        command,
        env=os.environ | {"HOME": str(home)} | environment,
        stdout=stdout,
        start_new_session=True,
    )
    with process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def connect(process, port):
    def attempt():
        assert process.poll() is None, f"{process.args[0]} has stopped."
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), timeout=TIMEOUT)

    return wait_until(attempt, TIMEOUT)


@contextmanager
def firefox(home):
    """Gives a function that sends a command. ``FIREFOX`` may name a build, such as an old one."""
    names = (
        [os.environ["FIREFOX"]]
        if "FIREFOX" in os.environ
        else ["firefox-esr", "firefox", MAC_FIREFOX]
    )
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        give_up("These tests need Firefox: on Debian, `apt install firefox-esr`.")
    port = free_port()
    preferences = {
        "marionette.port": port,
        "network.dns.disabled": True,  # so that it calls none of Mozilla's services
        "ui.prefersReducedMotion": 1,
    }
    lines = (f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items())
    (home / "user.js").write_text("\n".join(lines))
    options = ("--headless", "--marionette", "--no-remote", "--profile", home)
    with (
        running(program, *options, home=home) as process,
        connect(process, port) as connection,
        connection.makefile("rb") as stream,
    ):

        def receive():
            length = b"".join(iter(lambda: stream.read(1) or b":", b":"))
            return json.loads(stream.read(int(length)))

        def send(command, **arguments):
            message = json.dumps([0, 0, f"WebDriver:{command}", arguments])
            connection.sendall(f"{len(message)}:{message}".encode())
            *_, error, result = receive()
            if error:
                raise DriverError(error["message"])
            return result.get("value", result) if result else None

        receive()  # the greeting
        send("NewSession")
        yield send


@contextmanager
def webkit(home):
    """Gives a function that sends a command to WebKitGTK, which needs a screen."""
    libraries = ("lib/*", "libexec")
    found = [path for lib in libraries for path in Path("/usr").glob(f"{lib}/webkit*/MiniBrowser")]
    if not (found and shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        give_up("These tests need WebKit: on Debian, `apt install webkit2gtk-driver xvfb`.")
    port = free_port()

    def post(route, body):
        answer = requests.post(f"http://127.0.0.1:{port}/{route}", json=body, timeout=TIMEOUT)
        if not answer.ok:
            raise DriverError(answer.text)
        return answer.json()["value"]

    def send(command, **arguments):
        return post(f"session/{session}/{ROUTES[command].format(**arguments)}", arguments)

    xvfb = ("Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24")
    with running(*xvfb, home=home, stdout=subprocess.PIPE) as screen:
        display = f":{int(screen.stdout.readline())}"
        # Without a graphics card, compositing takes most of the time.
        plain = {"GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        with running(
            "WebKitWebDriver", f"--port={port}", home=home, DISPLAY=display, **plain
        ) as driver:
            connect(driver, port).close()
            options = {"binary": str(found[0]), "args": ["--automation"]}
            wanted = {"alwaysMatch": {"webkitgtk:browserOptions": options}}
            session = post("session", {"capabilities": wanted})["sessionId"]
            yield send

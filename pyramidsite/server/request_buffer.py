"""Reads a whole request before it is given a thread, so a stalled upload holds up nobody."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Message, Receive, Send], Awaitable[None]]


class TooLarge(Exception):
    pass


def buffer_requests(application: Application) -> Application:
    async def buffered(scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await application(scope, receive, send)
        try:
            async with asyncio.timeout(settings.BODY_SECONDS):
                body = await _read_body(scope, receive)
        except TooLarge:
            detail = (
                f"A request's body may be {settings.DATA_UPLOAD_MAX_MEMORY_SIZE} bytes at most."
            )
            return await send_error(send, 413, "too_large", detail)
        except TimeoutError:
            detail = f"A request's body must arrive within {settings.BODY_SECONDS} seconds."
            return await send_error(send, 408, "too_slow", detail)
        except ConnectionError:
            return None

        async def replay() -> Message:
            return {"type": "http.request", "body": body}

        async def send_no_body(message: Message) -> None:
            await send(message | {"body": b""})

        # Django answers HEAD with a body, which gunicorn drops, but with a warning each time.
        reply = send_no_body if scope["method"] == "HEAD" else send
        return await application(_for_wsgi(scope, len(body)), replay, reply)

    return buffered


async def _read_body(scope: Message, receive: Receive) -> bytes:
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    if int(dict(scope["headers"]).get(b"content-length", 0)) > limit:
        raise TooLarge
    body: bytes = b""
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise ConnectionError
        body += bytes(message.get("body", b""))
        if len(body) > limit:
            raise TooLarge
        if not message.get("more_body"):
            return body


def _for_wsgi(scope: Message, length: int) -> Message:
    # WSGI cannot tell X_Forwarded_For from X-Forwarded-For, and needs a length for chunked bodies.
    headers = [
        (name, value)
        for name, value in scope["headers"]
        if b"_" not in name and name != b"content-length"
    ]
    return {**scope, "headers": [*headers, (b"content-length", b"%d" % length)]}


async def send_error(
    send: Send, status: int, code: str, detail: str, *, as_text: bool = False
) -> None:
    body = (detail if as_text else json.dumps({"code": code, "detail": detail})).encode()
    headers = [
        (b"content-type", b"text/plain; charset=utf-8" if as_text else b"application/json"),
        (b"content-length", b"%d" % len(body)),
        (b"connection", b"close"),
    ]
    if status in {429, 503}:
        headers.append((b"retry-after", b"5"))
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})

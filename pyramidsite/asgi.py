"""The server's entry point. Django runs as WSGI in a few threads; waiting is done outside them."""

from typing import Any, cast

from a2wsgi import WSGIMiddleware
from django.conf import settings

from pyramidsite import wsgi
from pyramidsite.server.request_buffer import Application, buffer_requests
from pyramidsite.server.streams import with_streams

threaded_django = WSGIMiddleware(cast(Any, wsgi.application), workers=settings.THREADS)

application = with_streams(buffer_requests(cast(Application, threaded_django)))

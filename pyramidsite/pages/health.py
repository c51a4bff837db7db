import time
from typing import Final
from uuid import uuid4

from django.db import connection, transaction
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import never_cache

# Anybody may ask, and making a table is too much work to do for each of them.
WRITE_EVERY_SECONDS: Final = 2


class WriteCheck:
    def __init__(self) -> None:
        self.due = 0.0

    def __call__(self) -> None:
        """Takes 140 KB of new disk and gives it back. An UPDATE can fit in a page already held."""
        if time.monotonic() < self.due:
            return
        table = f"healthz_{uuid4().hex}"
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(f"CREATE UNLOGGED TABLE {table} AS SELECT generate_series(1, 4000)")
            transaction.set_rollback(True)
        self.due = time.monotonic() + WRITE_EVERY_SECONDS


check_writes: Final = WriteCheck()


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    """200 only when the database takes writes. When it does not, the error handler sends a 503."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    check_writes()
    return HttpResponse("ok\n", content_type="text/plain")

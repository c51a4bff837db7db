"""Tells a database that is down, full or read-only from a fault of ours."""

from django.db import InterfaceError, OperationalError
from psycopg.errors import ReadOnlySqlTransaction


def is_outage(error: BaseException | None) -> bool:
    read_only = error is not None and isinstance(error.__cause__, ReadOnlySqlTransaction)
    return read_only or isinstance(error, OperationalError | InterfaceError)

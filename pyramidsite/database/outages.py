"""Tells a database that is down from a fault of ours."""

import logging

from django.db import InterfaceError, OperationalError


def is_outage(error: BaseException | None) -> bool:
    return isinstance(error, OperationalError | InterfaceError)


class BriefOutageFilter(logging.Filter):
    """One line for each request that an outage fails, in place of a traceback."""

    def filter(self, record: logging.LogRecord) -> bool:
        if record.exc_info and is_outage(error := record.exc_info[1]):
            record.msg, record.args = "%s (%s)", (record.getMessage(), str(error).split("\n")[0])
            record.exc_info = None
        return True

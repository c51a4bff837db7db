"""While the database does not answer, one request at a time waits for it and the rest are refused.

Otherwise every thread would be waiting, and pages that need no database would wait behind them.
"""

import threading
import time
from collections.abc import Callable
from typing import Final

import psycopg

# A database that is back answers within this, so those who come with the first are not refused.
GRACE_SECONDS: Final = 0.5


class Breaker:
    def __init__(self) -> None:
        self._tripped = False
        self._probing = threading.Lock()
        self._probe_began = 0.0

    def trip(self) -> None:
        self._tripped = True

    def check(self, probe: Callable[[], None]) -> None:
        """Returns if the database is thought to be up. ``probe`` raises unless it is."""
        if not self._tripped:
            return
        grace = self._probe_began + GRACE_SECONDS - time.monotonic()
        if not self._probing.acquire(timeout=max(grace, 0)):
            raise psycopg.OperationalError("the database is not answering")
        try:
            if self._tripped:
                self._probe_began = time.monotonic()
                probe()
                self._tripped = False
        finally:
            self._probing.release()


breaker: Final = Breaker()

"""A limit on every wait for the database, in web workers. Commands have none."""

from typing import Any, Final

import psycopg

from pyramidsite.database.backend.breaker import breaker

# For a transaction whose worker has frozen or vanished, and would hold its locks for good.
IDLE_TRANSACTION_SECONDS: Final = 60


def limit_waits(seconds: float) -> None:
    TimedConnection.limit = seconds


class TimedConnection(psycopg.Connection[Any]):
    limit: float | None = None

    def set_server_limits(self) -> None:
        """A server that is only slow ends the statement itself, and the connection lives on."""
        if self.limit:
            self.execute(
                f"SET statement_timeout = '{self.limit}s';"
                f"SET idle_in_transaction_session_timeout = '{IDLE_TRANSACTION_SECONDS}s'"
            )

    def wait(self, gen: Any, *args: Any, **kwargs: Any) -> Any:
        """A server that is frozen, or cut off, enforces nothing. All of psycopg waits here."""
        if self.limit and kwargs.get("timeout") is None:
            kwargs["timeout"] = self.limit + 1
        try:
            return super().wait(gen, *args, **kwargs)
        except psycopg.errors._WaitTimeout:
            self.pgconn.finish()
            breaker.trip()
            raise psycopg.OperationalError("the database did not answer in time") from None

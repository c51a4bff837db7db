import select
from typing import Any

from django.db.backends.postgresql import base
from psycopg_pool import PoolTimeout

from pyramidsite.database.backend.breaker import breaker
from pyramidsite.database.backend.timeouts import TimedConnection


class DatabaseWrapper(base.DatabaseWrapper):
    pool: Any

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if not self.pool:
            return super().get_new_connection(conn_params)
        breaker.check(self._probe)
        try:
            # Not the pool's own check, which sleeps longer after each dead connection, and so
            # runs out of time before it reaches a live one.
            while _was_closed(connection := super().get_new_connection(conn_params)):
                connection.pgconn.finish()
                self.pool.putconn(connection)
        except PoolTimeout:
            breaker.trip()
            raise
        return connection

    def _probe(self) -> None:
        """On a new connection: the idle ones may have been cut off without a word."""
        self.pool.open()
        self.pool.drain()
        self.pool.putconn(self.pool.getconn())

    def _configure_connection(self, connection: Any) -> Any:
        if isinstance(connection, TimedConnection):
            connection.set_server_limits()
        return super()._configure_connection(connection)  # type: ignore[misc]


def _was_closed(connection: Any) -> bool:
    """A server has nothing to say to an idle connection but goodbye, so no round trip is needed."""
    poll = select.poll()
    poll.register(connection.fileno(), select.POLLIN)
    return bool(poll.poll(0))

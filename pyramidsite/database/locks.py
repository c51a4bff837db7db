"""Locks on things that have no row, in PostgreSQL. Each lasts until its transaction ends."""

from typing import Any
from uuid import UUID

from django.db import connection


def advisory_lock(name: str, *, shared: bool = False, using: Any = connection) -> None:
    function = "pg_advisory_xact_lock_shared" if shared else "pg_advisory_xact_lock"
    with using.cursor() as cursor:
        cursor.execute(f"SELECT {function}(hashtextextended(%s, 0))", [name])


def lock_player(player: UUID) -> None:
    """Puts one player's requests in order. Take it before any other lock, or two may deadlock."""
    advisory_lock(f"player {player}")

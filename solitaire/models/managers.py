import json
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any, Final, Self
from uuid import UUID

from django.db import connection, models
from django.db.models.functions import Least
from django.utils import timezone

from solitaire.rules.timeline import MAX_STEPS

if TYPE_CHECKING:
    from solitaire.models.game import Game

JSON_COLUMNS: Final = ("stored_position", "stored_lesson")
UNUSED_BY_TAPS: Final = (
    "moves",
    "form_key",
    "past_daily",
    "stored_review",
    "review_percent",
    "timeline",
    "race_ends_at",
)


class GameQuerySet(models.QuerySet["Game"]):
    def of(self, player: UUID) -> Self:
        return self.filter(player=player)

    def unfinished(self) -> Self:
        """The one played last comes first. One that was dismissed is left out."""
        return self.not_racing().filter(finished_at=None, dismissed=False).order_by("-played_at")

    def not_racing(self) -> Self:
        """Without those whose deal is still a secret: see ``Game.is_racing``."""
        return self.exclude(racing_until__gt=timezone.now(), finished_at=None)

    def end_race_by(self, moment: datetime) -> None:
        self.update(
            race_ends_at=Least("race_ends_at", moment), racing_until=Least("racing_until", moment)
        )

    def played(self) -> Self:
        """A game with no move does not count."""
        return self.exclude(move_count=0, finished_at=None)

    def won(self) -> Self:
        return self.exclude(finished_at=None)

    def without_moves(self) -> Self:
        """The list of moves grows with the game, and only undo, the coach and replays read it."""
        return self.defer("moves", "stored_review", "timeline")


BaseGameManager = models.Manager.from_queryset(GameQuerySet)


class GameManager(BaseGameManager["Game"]):
    """Also reads and writes one row in plain SQL, for ``GameEditor``.

    A win takes nearly 90 taps, and the ORM spends longer compiling these two statements than
    PostgreSQL spends running them. They are not on the queryset, whose filters they would ignore.
    """

    @cached_property
    def columns(self) -> list[str]:
        """A column that is left out becomes a deferred field: it is fetched only if read."""
        fields = self.model._meta.concrete_fields
        return [field.attname for field in fields if field.name not in UNUSED_BY_TAPS]

    def read_row(self, game_id: UUID, player: UUID | None, *, lock: bool) -> tuple["Game", str]:
        """That player's game, and its revision."""
        # xmin names the transaction that last wrote a row, so it serves as the row's revision.
        select = f"SELECT xmin, {', '.join(self.columns)} FROM solitaire_game WHERE id = %s"
        with connection.cursor() as cursor:
            cursor.execute(f"{select} FOR UPDATE" if lock else select, [game_id])
            row = cursor.fetchone()
        if row:
            revision, *values = row
            game = self.model.from_db(connection.alias, self.columns, values)
            for column in JSON_COLUMNS:
                setattr(game, column, json.loads(getattr(game, column) or "null"))
            if game.player == player:
                return game, revision
        raise self.model.DoesNotExist

    def write_row(
        self,
        game: "Game",
        columns: list[str],
        splice: tuple[int, list[str]] | None,
        revision: str,
        steps: list[list[int]],
    ) -> bool:
        """Writes, unless the row has changed since that revision, and says whether it did.

        ``splice`` is how many stored moves to keep, and the moves to add after them.
        ``steps`` go on the end of the timeline.
        """
        assignments = [f"{column} = %s" for column in columns]
        values = [_for_database(game, column) for column in columns]
        if splice:
            # PostgreSQL does it, so that move 500 costs no more than move 5.
            assignments.append("moves = moves[1:%s] || %s::varchar[]")
            values += splice
        if steps:
            assignments.append(f"timeline = (timeline || %s::bigint[])[1:{MAX_STEPS}]")
            values.append(steps)
        update = f"UPDATE solitaire_game SET {', '.join(assignments)} WHERE id = %s AND xmin = %s"
        with connection.cursor() as cursor:
            cursor.execute(update, [*values, game.id, revision])
            return bool(cursor.rowcount)


def _for_database(game: "Game", column: str) -> Any:
    value = getattr(game, column)
    return json.dumps(value) if column in JSON_COLUMNS and value is not None else value

"""Reading the boards, and keeping each player's best on them."""

from collections.abc import Collection
from typing import Final, NamedTuple
from uuid import UUID

from leaderboard.models import Result
from leaderboard.models.leaderboards import ALL_TIME, Leaderboard
from leaderboard.models.results import FLAGS, RANK_ORDER

TOP: Final = 10
EXACT_PLACES: Final = 1000


class Standing(NamedTuple):
    rank: int | None  # None beyond EXACT_PLACES
    result: Result


def top_times(board: Leaderboard = ALL_TIME, limit: int = TOP) -> list[Standing]:
    return [Standing(*ranked) for ranked in enumerate(Result.objects.on(board)[:limit], start=1)]


def standing_of(player: UUID, board: Leaderboard) -> Standing | None:
    # Unordered, or PostgreSQL may walk the whole board in search of the player.
    for best in Result.objects.on(board).of(player).order_by():
        ahead = Result.objects.on(board).faster_than(best.rank_key)[:EXACT_PLACES].count()
        return Standing(ahead + 1 if ahead < EXACT_PLACES else None, best)
    return None


def recompute_bests(players: Collection[UUID]) -> None:
    """Work out afresh which results are these players' best. The caller holds a lock."""
    taken: set[tuple[UUID, Leaderboard]] = set()
    changed = []
    for result in Result.objects.filter(player__in=players).defer("line").order_by(*RANK_ORDER):
        entered = {(result.player, board) for board in result.boards() if result.is_listed}
        flags = {board.flag for _, board in entered - taken}
        taken |= entered
        if flags != {flag for flag in FLAGS if getattr(result, flag)}:
            for flag in FLAGS:
                setattr(result, flag, flag in flags)
            changed.append(result)
    Result.objects.bulk_update(changed, list(FLAGS), batch_size=200)

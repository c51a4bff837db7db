"""What a moderator can do to scores and players. Each is recorded, and shows at once."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet

from leaderboard.models import BarredPlayer, Decision, Result
from leaderboard.nicknames import nickname_key
from leaderboard.services.locks import lock_leaderboards
from leaderboard.services.nicknames import accept_nickname
from leaderboard.services.standings import recompute_bests

Timing = Result.Timing
Scores = QuerySet[Result]


def approve(moderator: str, scores: Scores) -> None:
    """Nothing is wrong: a held time is ranked, and the reports are dismissed."""
    with _decision(moderator, "Approved", scores) as chosen:
        chosen.filter(timing=Timing.HELD).update(timing=Timing.ACCEPTED)
        _under_same_names(chosen).update(reports=0)


def hide_names(moderator: str, scores: Scores) -> None:
    with _decision(moderator, "Hid the name", scores) as chosen:
        _under_same_names(chosen).update(name_hidden_by=Result.HiddenBy.MODERATOR, reports=0)


def reject_times(moderator: str, scores: Scores) -> None:
    with _decision(moderator, "Rejected the time", scores) as chosen:
        chosen.update(timing=Timing.REJECTED, reports=0)


def restore(moderator: str, scores: Scores) -> None:
    """Undoes hiding and rejecting. A bar stays until it is lifted."""
    with _decision(moderator, "Restored", scores) as chosen:
        chosen.filter(timing=Timing.REJECTED).update(timing=Timing.ACCEPTED)
        _under_same_names(chosen).update(name_hidden_by="")


def rename(moderator: str, scores: Scores, typed: str) -> None:
    """Raises BadNickname."""
    name = accept_nickname(typed)
    with _decision(moderator, "Renamed", scores, note=f", to {name}") as chosen:
        _under_same_names(chosen).update(nickname=name, name_hidden_by="", reports=0)


def bar_players(moderator: str, scores: Scores) -> None:
    with _decision(moderator, "Barred the player", scores) as chosen:
        bars = [BarredPlayer(player=score.player, nickname=score.nickname) for score in chosen]
        BarredPlayer.objects.bulk_create(bars, ignore_conflicts=True)
        take_off_the_boards([bar.player for bar in bars])


def take_off_the_boards(barred: list[UUID]) -> None:
    """The caller holds a lock, and recomputes the bests."""
    theirs = Result.objects.filter(player__in=barred)
    theirs.filter(timing=Timing.HELD).update(timing=Timing.REJECTED)
    theirs.update(barred=True, reports=0)


def hide_names_like(hidden: Scores, *, among: Scores) -> None:
    """The caller holds a lock, and recomputes the bests."""
    keys = set(map(nickname_key, hidden.values_list("nickname", flat=True)))
    names = among.exclude(nickname="").values_list("nickname", flat=True).distinct()
    alike = among.filter(nickname__in=[name for name in names if nickname_key(name) in keys])
    alike.update(name_hidden_by=Result.HiddenBy.MODERATOR, reports=0)


@transaction.atomic
def lift_bars(moderator: str, bars: QuerySet[BarredPlayer]) -> None:
    lock_leaderboards()
    names = dict(bars.values_list("player", "nickname"))
    Decision.objects.bulk_create(
        Decision(moderator=moderator, action="Lifted the bar", subject=name, player=player)
        for player, name in names.items()
    )
    BarredPlayer.objects.filter(player__in=names).delete()
    Result.objects.filter(player__in=names).update(barred=False)
    recompute_bests(names)


@contextmanager
def _decision(moderator: str, action: str, scores: Scores, note: str = "") -> Iterator[Scores]:
    with transaction.atomic():
        lock_leaderboards()
        found = list(scores.defer("line"))
        Decision.objects.bulk_create(
            Decision(
                moderator=moderator, action=action, subject=f"{each}{note}", player=each.player
            )
            for each in found
        )
        # By id, because a score may leave the queue or the search half-way through.
        yield Result.objects.filter(id__in=[each.id for each in found]).defer("line")
        recompute_bests({each.player for each in found})


def _under_same_names(chosen: Scores) -> Scores:
    """Hiding only a player's best would put their second best in its place, under that name."""
    names = {(score.player, nickname_key(score.nickname)) for score in chosen}
    theirs = Result.objects.filter(player__in={player for player, _ in names})
    rows = theirs.values_list("id", "player", "nickname")
    return Result.objects.filter(
        id__in=[each for each, player, name in rows if (player, nickname_key(name)) in names]
    )

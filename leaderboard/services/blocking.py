"""Blocking a word refuses it in new names, and hides the names that already hold it."""

from collections.abc import Iterable
from datetime import timedelta
from typing import Final

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from leaderboard.models import BlockedWord, Decision, Result
from leaderboard.models.results import NAME_SETTLED
from leaderboard.nicknames.words import Word, holds_any
from leaderboard.services.locks import lock_leaderboards
from leaderboard.services.nicknames import blocked_words
from leaderboard.services.standings import recompute_bests

MAX_SUBMISSION_TIME: Final = timedelta(minutes=5)  # from its timestamp to its commit


@transaction.atomic
def block_word(moderator: str, blocked: BlockedWord) -> int:
    """Returns how many scores it hid."""
    shown = Result.objects.submitted().filter(name_hidden_by="")
    recent = shown.filter(submitted_at__gte=timezone.now() - MAX_SUBMISSION_TIME)
    # Reading every name takes seconds, so players wait only while the newest are read again.
    names = _names_holding(shown, [blocked.as_word()])
    lock_leaderboards()
    names |= _names_holding(recent, [blocked.as_word()])
    blocked.save()
    Decision.objects.create(moderator=moderator, action="Blocked the word", subject=blocked.word)
    holding = shown.filter(nickname__in=names)
    return _change(holding, name_hidden_by=Result.HiddenBy.WORD, **NAME_SETTLED)


@transaction.atomic
def unblock_words(moderator: str, words: Iterable[BlockedWord]) -> None:
    """The names that they hid come back, unless another word holds them."""
    lock_leaderboards()
    for each in words:
        Decision.objects.create(moderator=moderator, action="Unblocked the word", subject=each.word)
        each.delete()
    hidden = Result.objects.filter(name_hidden_by=Result.HiddenBy.WORD)
    _change(hidden.exclude(nickname__in=_names_holding(hidden, blocked_words())), name_hidden_by="")


def _names_holding(scores: QuerySet[Result], words: list[Word]) -> set[str]:
    names = scores.values_list("nickname", flat=True).distinct()
    return {name for name in names if holds_any(name, words)}


def _change(scores: QuerySet[Result], **values: object) -> int:
    players = dict(scores.values_list("id", "player"))
    Result.objects.filter(id__in=players).update(**values)
    recompute_bests(set(players.values()))
    return len(players)

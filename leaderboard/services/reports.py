"""Visitors' reports of a name. No number of them hides it: a rival could send them."""

from collections.abc import Iterable
from typing import Final

from django.db import transaction
from django.utils.crypto import salted_hmac

from leaderboard.models import Result

MAX_MARKS: Final = 200  # the newest are kept


@transaction.atomic
def report(result: Result, visitor: Iterable[str]) -> None:
    """Queue a name for a moderator. ``visitor`` is whatever tells this visitor from others."""
    stored = Result.objects.select_for_update().defer("line").filter(id=result.id).first()
    if stored and stored.is_listed and not has_reported(stored, visitor):
        stored.reports += 1
        stored.reporters = [*stored.reporters, *_marks(stored, visitor)][-MAX_MARKS:]
        stored.save(update_fields=["reports", "reporters"])


def has_reported(result: Result, visitor: Iterable[str]) -> bool:
    """Since a moderator last looked."""
    return not _marks(result, visitor).isdisjoint(result.reporters)


def _marks(result: Result, visitor: Iterable[str]) -> set[str]:
    """They differ from result to result, so the table shows nobody's trail."""
    digests = (salted_hmac("report", f"{result.id} {each}", algorithm="sha256") for each in visitor)
    return {digest.hexdigest()[:16] for digest in digests}

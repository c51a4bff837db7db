"""A moderator closes a club, or opens it again. Each returns how many clubs it changed."""

from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from leaderboard.clubs.models import Club
from leaderboard.models import Decision


def close(moderator: str, clubs: QuerySet[Club]) -> int:
    return _decide(moderator, "Closed the club", clubs, timezone.now())


def reopen(moderator: str, clubs: QuerySet[Club]) -> int:
    return _decide(moderator, "Reopened the club", clubs, None)


@transaction.atomic
def _decide(moderator: str, action: str, clubs: QuerySet[Club], closed_at: datetime | None) -> int:
    chosen = Club.objects.filter(id__in=clubs.values("id"), closed_at__isnull=bool(closed_at))
    found = list(chosen.order_by("id").select_for_update())
    Decision.objects.bulk_create(
        Decision(moderator=moderator, action=action, subject=club.name) for club in found
    )
    return Club.objects.filter(id__in=[club.id for club in found]).update(closed_at=closed_at)

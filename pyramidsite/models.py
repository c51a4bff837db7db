from datetime import timedelta
from typing import Final, Self, TypeVar
from uuid import UUID, uuid4

from django.db import IntegrityError, models, transaction
from django.utils import timezone

from pyramidsite.core import room_codes
from pyramidsite.core.dates import today

ROOM_LIFETIME: Final = timedelta(days=1)
QUIET_AFTER: Final = timedelta(minutes=10)

RoomModel = TypeVar("RoomModel", bound="LiveRoom")


class LiveRoomQuerySet(models.QuerySet[RoomModel]):
    """For a ``LiveRoom`` that lists its players in an array called ``players``."""

    def live(self) -> Self:
        return self.filter(touched_at__gt=timezone.now() - ROOM_LIFETIME)

    def in_use(self) -> Self:
        return self.filter(touched_at__gt=timezone.now() - QUIET_AFTER)

    def expired(self) -> Self:
        return self.filter(touched_at__lte=timezone.now() - ROOM_LIFETIME)

    def with_player(self, player: UUID) -> Self:
        return self.filter(players__contains=[player])


class LiveRoom(models.Model):
    """What people join by a code, and watch through ``web.live``."""

    # A code can be guessed and is used again, so open pages go by this instead.
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    code = models.CharField(max_length=room_codes.LENGTH, unique=True)
    version = models.PositiveIntegerField(default=1)
    touched_at = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.code

    def save_with_new_code(self) -> None:
        for attempts_left in reversed(range(room_codes.ATTEMPTS)):
            self.code = room_codes.new_code()
            try:
                with transaction.atomic():
                    self.save(force_insert=True)
                return
            except IntegrityError:
                if not attempts_left:
                    raise

    def nicknames(self) -> list[str]:
        """For a moderator."""
        raise NotImplementedError

    def close(self) -> None:
        """A moderator's decision. The caller has locked the row."""
        self.delete()


class RateLimitCounter(models.Model):
    """How often one address or player has used one rate-limited route in the current window."""

    key = models.CharField(
        primary_key=True, max_length=64
    )  # a keyed hash, never the address or the player
    count = models.PositiveIntegerField()
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.count} until {self.expires_at}"


class RememberedPlayer(models.Model):
    """A player who chose Accept All. Their games are kept for as long as their cookie lasts."""

    player = models.UUIDField(primary_key=True)
    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"Remembered until {self.until}"


class Device(models.Model):
    """A browser that has made or opened a link, and the player that it now is."""

    id = models.UUIDField(primary_key=True)
    player = models.UUIDField(db_index=True)
    name = models.CharField(max_length=64, blank=True)  # such as "Safari on an iPhone"
    seen_on = models.DateField(default=today)

    def __str__(self) -> str:
        return self.name or "A browser"


class RetiredPlayer(models.Model):
    """An id whose data has moved to another. ``lock_player`` refuses it."""

    player = models.UUIDField(primary_key=True)
    retired_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Retired at {self.retired_at}"


class PlayerLinkQuerySet(models.QuerySet["PlayerLink"]):
    def working(self) -> Self:
        unended = models.Q(ends_at=None) | models.Q(ends_at__gt=timezone.now())
        return self.filter(unended, used=False)

    def recovery(self) -> Self:
        """Those that have not been replaced."""
        return self.filter(kind=PlayerLink.Kind.RECOVERY, ends_at=None)


class PlayerLink(models.Model):
    """Makes the browser that opens it this player."""

    class Kind(models.TextChoices):
        DEVICE = "device"  # good once, and not for long
        RECOVERY = "recovery"  # good until it is replaced

    token_hash = models.CharField(primary_key=True, max_length=64)
    player = models.UUIDField(db_index=True)
    kind = models.CharField(max_length=8, choices=Kind)
    made_on = models.CharField(max_length=64)  # the device's name
    made_at = models.DateTimeField(default=timezone.now)
    ends_at = models.DateTimeField(null=True, blank=True)
    used = models.BooleanField(default=False)

    objects = PlayerLinkQuerySet.as_manager()

    def __str__(self) -> str:
        return f"A {self.kind} link made at {self.made_at}"

    @property
    def works(self) -> bool:
        if self.kind == self.Kind.RECOVERY:
            return self.ends_at is None
        return not self.used and self.ends_at is not None and timezone.now() < self.ends_at


class DailyCount(models.Model):
    """How often something happened on one day. It names nobody, so it is never pruned."""

    day = models.DateField()
    name = models.CharField(max_length=32)
    count = models.PositiveIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["day", "name"], name="one_count_a_day")]

    def __str__(self) -> str:
        return f"{self.day}: {self.count} {self.name}"


class LoggedError(models.Model):
    """One kind of error on one route, however often it has happened."""

    fingerprint = models.CharField(primary_key=True, max_length=64)
    route = models.TextField()
    summary = models.TextField()
    stack = models.TextField(blank=True)
    count = models.PositiveIntegerField()
    last_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.summary} in {self.route}"


class Backup(models.Model):
    """That ``backup`` succeeded."""

    made_at = models.DateTimeField(default=timezone.now)
    summary = models.TextField()
    size = models.PositiveBigIntegerField()

    def __str__(self) -> str:
        return f"{self.made_at}: {self.summary}"


class ServedKey(models.Model):
    """A secret key that this database has been served with, so that ``backup`` can tell another."""

    fingerprint = models.CharField(primary_key=True, max_length=64)

    def __str__(self) -> str:
        return self.fingerprint

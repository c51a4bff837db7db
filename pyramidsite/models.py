from uuid import uuid4

from django.db import models
from django.utils import timezone

from pyramidsite.core import room_codes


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

from django.db import models
from django.utils import timezone


class WatchedDeal(models.Model):
    """A player has seen how this deal is won, so no game of it from then on is a first try."""

    player = models.UUIDField()
    deal = models.PositiveIntegerField()
    watched_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "deal"], name="watched_once")]

    def __str__(self) -> str:
        return f"Deal {self.deal}, watched"

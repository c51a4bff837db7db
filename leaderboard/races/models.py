from functools import cached_property
from typing import Final

import msgspec
from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import models
from django.urls import reverse
from django.utils import timezone

from leaderboard.races.rules.state import Room
from pyramidsite.models import LiveRoom, LiveRoomQuerySet
from solitaire.models import Game

FORMAT: Final = 1


class Race(LiveRoom):
    """A room. The cards are in each racer's ordinary game, so a tap never locks this row."""

    state = models.JSONField()
    players = ArrayField(models.UUIDField(), help_text="Every player that the state names.")

    objects = LiveRoomQuerySet.as_manager()

    class Meta:
        indexes = [GinIndex(fields=["players"], name="race_players")]

    def get_absolute_url(self) -> str:
        return reverse("race:room", args=[self.code])

    @cached_property
    def room(self) -> Room:
        if self.state["format"] != FORMAT:
            raise ValueError(f"A race of format {self.state['format']} cannot be read.")
        return msgspec.convert(self.state["room"], Room)

    def set_room(self, room: Room) -> None:
        self.room, self.players = room, sorted(room.players)
        self.state = {"format": FORMAT, "room": msgspec.to_builtins(room)}

    def nicknames(self) -> list[str]:
        return [racer.nickname for racer in self.room.racers]

    def close(self) -> None:
        Game.objects.filter(id__in=self.room.games).end_race_by(timezone.now())
        super().close()

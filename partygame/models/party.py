from functools import cached_property
from uuid import UUID

import msgspec
from django.contrib.postgres.fields import ArrayField
from django.contrib.postgres.indexes import GinIndex
from django.db import connections, models
from django.urls import reverse
from django.utils import timezone

from partygame.models import room_json
from partygame.rules.state import Room
from pyramidsite.models import ROOM_LIFETIME, LiveRoom, LiveRoomQuerySet

BasePartyManager = models.Manager.from_queryset(LiveRoomQuerySet)


class PartyManager(BasePartyManager["Party"]):
    def get_live(self, party_id: UUID, *, lock: bool = False) -> "Party":
        """``live().get(id=party_id)`` in plain SQL, as every screen does this for every action.

        It is not on the queryset, whose filters it would ignore.
        """
        # from_db() wants them in the model's own order.
        fields = [each.attname for each in Party._meta.concrete_fields if each.name != "players"]
        query = f"SELECT {', '.join(fields)} FROM partygame_party WHERE id = %s AND touched_at > %s"
        query += " FOR UPDATE" if lock else ""
        with connections[self.db].cursor() as cursor:
            cursor.execute(query, [party_id, timezone.now() - ROOM_LIFETIME])
            row = cursor.fetchone()
        if not row:
            raise Party.DoesNotExist
        party = Party.from_db(self.db, fields, row)
        party.state = msgspec.json.decode(party.state)
        return party


class Party(LiveRoom):
    """One row holds a whole room, so locking it puts everybody's taps in order."""

    state = models.JSONField()
    players = ArrayField(models.UUIDField(), help_text="Every player that the state names.")

    objects = PartyManager()

    class Meta:
        verbose_name_plural = "parties"
        indexes = [GinIndex(fields=["players"], name="party_players")]

    def get_absolute_url(self) -> str:
        return reverse("party:room", args=[self.code])

    @cached_property
    def room(self) -> Room:
        return room_json.load(self.state)

    def nicknames(self) -> list[str]:
        return [person.nickname for person in self.room.people if person.nickname]

    def set_room(self, room: Room) -> None:
        named = [person.player for person in room.people]
        named += [request.player for request in room.seat_requests]
        self.room, self.state = room, room_json.dump(room)
        self.players = sorted({player for player in named if player})

from typing import Any
from uuid import UUID

from django.urls import reverse

from pyramidsite.core.apps import Figure, SiteAppConfig


class RacesConfig(SiteAppConfig):
    name = "leaderboard.races"
    default = True
    daily_counts = {"races": "Races"}

    def room_progressed(self, room_id: UUID, *, finished: bool) -> None:
        from leaderboard.races.services import rooms

        rooms.note_progress(room_id, finished=finished)

    def count(self) -> list[Figure]:
        from leaderboard.races.models import Race

        note, url = "With an action in the last 10 minutes", reverse("admin:races_race_changelist")
        return [Figure("Races live now", Race.objects.in_use().count(), note, url)]

    def export(self, player: UUID) -> dict[str, Any]:
        from leaderboard.races.services import retention

        return {"races": retention.export_player(player)}

    def forget(self, player: UUID) -> None:
        from leaderboard.races.services import retention

        retention.forget_player(player)

    def merge(self, source: UUID, target: UUID) -> None:
        from leaderboard.races.services import retention

        retention.merge_players(source, target)

    def prune(self) -> dict[str, int]:
        from leaderboard.races.services import retention

        return {"races": retention.prune()}

from typing import Any
from uuid import UUID

from pyramidsite.core.apps import Figure, SiteAppConfig


class PartygameConfig(SiteAppConfig):
    name = "partygame"
    default = True
    daily_counts = {"parties": "Parties"}
    main_tables = {"party room": "partygame_party"}

    def count(self) -> list[Figure]:
        from partygame.models import Party

        note = "With a tap in the last 10 minutes"
        return [Figure("Rooms live now", Party.objects.in_use().count(), note)]

    def export(self, player: UUID) -> dict[str, Any]:
        from partygame.services import retention

        return {"party": retention.export_player(player)}

    def forget(self, player: UUID) -> None:
        from partygame.services import retention

        retention.forget_player(player)

    def merge(self, source: UUID, target: UUID) -> None:
        from partygame.services import retention

        retention.merge_players(source, target)

    def prune(self) -> dict[str, int]:
        from partygame.services import retention

        return {"party rooms": retention.prune()}

from typing import Any
from uuid import UUID

from pyramidsite.core.apps import SiteAppConfig


class SolitaireConfig(SiteAppConfig):
    name = "solitaire"
    default = True
    daily_counts = {"games": "Games", "wins": "Wins"}
    main_tables = {"game": "solitaire_game"}

    def export(self, player: UUID) -> dict[str, Any]:
        from solitaire.services import retention, watching

        return {
            "solitaire": retention.export_player(player),
            "replays_watched": watching.export_player(player),
        }

    def forget(self, player: UUID) -> None:
        from solitaire.services import retention

        retention.forget_player(player)

    def merge(self, source: UUID, target: UUID) -> None:
        from solitaire.services import merging

        merging.merge_players(source, target)

    def prune(self) -> dict[str, int]:
        from solitaire.services import retention

        return {"solitaire games": retention.prune()}

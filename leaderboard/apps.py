from typing import Any
from uuid import UUID

from pyramidsite.core.apps import SiteAppConfig


class LeaderboardConfig(SiteAppConfig):
    name = "leaderboard"
    default = True

    def export(self, player: UUID) -> dict[str, Any]:
        from leaderboard.services import retention

        return {"leaderboard": retention.export_player(player)}

    def forget(self, player: UUID) -> None:
        from leaderboard.services import retention

        retention.forget_player(player)

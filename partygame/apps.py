from typing import Any
from uuid import UUID

from pyramidsite.core.apps import SiteAppConfig


class PartygameConfig(SiteAppConfig):
    name = "partygame"
    default = True

    def export(self, player: UUID) -> dict[str, Any]:
        from partygame.services import retention

        return {"party": retention.export_player(player)}

    def forget(self, player: UUID) -> None:
        from partygame.services import retention

        retention.forget_player(player)

    def prune(self) -> dict[str, int]:
        from partygame.services import retention

        return {"party rooms": retention.prune()}

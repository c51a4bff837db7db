"""How the site reaches the apps without importing them."""

from typing import Any, NamedTuple
from uuid import UUID

from django.apps import AppConfig, apps


class Figure(NamedTuple):
    """How things stand at this moment, for the owner's overview."""

    label: str
    value: int
    note: str = ""
    url: str = ""
    # While it is above zero, the owner is reminded by mail.
    needs_attention: bool = False


class SiteAppConfig(AppConfig):
    """Each method imports its service when it is called, as ``apps.py`` loads before the models."""

    # The label of each name that the app passes to ``monitoring.counts.add``.
    daily_counts: dict[str, str] = {}
    # What ``backup`` says that it saved: the noun for a row, and its table.
    main_tables: dict[str, str] = {}

    def count(self) -> list[Figure]:
        return []

    def export(self, player: UUID) -> dict[str, Any]:
        """The app's sections of the player's download, by name."""
        return {}

    def forget(self, player: UUID) -> None:
        """Delete the player's data. The caller has opened a transaction and locked the player."""

    def merge(self, source: UUID, target: UUID) -> None:
        """Give all of ``source``'s data to ``target``. The caller has locked both players."""

    def room_progressed(self, room_id: UUID, *, finished: bool) -> None:
        """A game that was dealt by a live room has moved on, and the move is committed."""

    def prune(self) -> dict[str, int]:
        """Delete what is past its time, and say how many of what."""
        return {}


def site_apps() -> list[SiteAppConfig]:
    """In the order of ``INSTALLED_APPS``: each comes before the apps that it imports."""
    return [config for config in apps.get_app_configs() if isinstance(config, SiteAppConfig)]

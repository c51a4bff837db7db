"""How the site reaches the apps without importing them."""

from typing import Any
from uuid import UUID

from django.apps import AppConfig, apps


class SiteAppConfig(AppConfig):
    """Each method imports its service when it is called, as ``apps.py`` loads before the models."""

    def export(self, player: UUID) -> dict[str, Any]:
        """The app's sections of the player's download, by name."""
        return {}

    def forget(self, player: UUID) -> None:
        """Delete the player's data. The caller has opened a transaction and locked the player."""

    def prune(self) -> dict[str, int]:
        """Delete what is past its time, and say how many of what."""
        return {}


def site_apps() -> list[SiteAppConfig]:
    """In the order of ``INSTALLED_APPS``: each comes before the apps that it imports."""
    return [config for config in apps.get_app_configs() if isinstance(config, SiteAppConfig)]

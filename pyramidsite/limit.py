"""Apart from ``web.ratelimit``, which needs the models, so that a settings file can import it."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Limit(NamedTuple):
    """How often a route may be used: ``most`` times by one address, which a crowd may share."""

    most: int
    seconds: int
    methods: tuple[str, ...] = ("POST",)
    # Count only the requests that find nothing (404), as for guesses at a room's code.
    misses_only: bool = False
    # Routes with the same bucket share one count.
    bucket: str = ""
    # With misses_only: a function, or its dotted path, that tells a request is no guess.
    unless: Callable[[Any], bool] | str = ""
    # A lower limit for each player, so that one of the crowd cannot use up everybody's.
    per_player: int | None = None


UNCHANGED: Any = ...


class Overrides(dict[str, Limit | None]):
    """``settings.RATE_LIMITS``, which may be edited as if it listed every view's own limit.

    ``RATE_LIMITS[route]._replace(most=5)`` changes only that, and ``del`` lifts a limit.
    """

    def __missing__(self, route: str) -> Limit:
        return Limit(*[UNCHANGED] * len(Limit._fields))

    def __delitem__(self, route: str) -> None:
        self[route] = None

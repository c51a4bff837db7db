"""What one viewer may know about a room. Pages and bots get this, and never the room.

It is built up from what is allowed, never stripped down from the whole. A card's face leaves
through ``visible_cards`` or not at all.
"""

from partygame.projection.builder import view_for
from partygame.projection.types import (
    HandSlot,
    LogLine,
    Me,
    Name,
    OpenClaim,
    PendingRequest,
    Placing,
    PlayerView,
    PyramidSlot,
    Seat,
)

__all__ = [
    "HandSlot",
    "LogLine",
    "Me",
    "Name",
    "OpenClaim",
    "PendingRequest",
    "Placing",
    "PlayerView",
    "PyramidSlot",
    "Seat",
    "view_for",
]

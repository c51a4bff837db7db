"""What can be done to results and names. Each public function that writes is one transaction."""

from leaderboard.services.nicknames import accept_nickname

__all__ = ["accept_nickname"]

"""The check that every nickname on the site goes through, on a board or at a party."""

from leaderboard.models import BlockedWord
from leaderboard.nicknames import clean_nickname
from leaderboard.nicknames.words import Word


def accept_nickname(typed: str) -> str:
    """The name as it will be shown. Raises BadNickname."""
    return clean_nickname(typed, blocked_words())


def blocked_words() -> list[Word]:
    return [blocked.as_word() for blocked in BlockedWord.objects.all()]

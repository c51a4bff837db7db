"""The names of clubs and members: accepting them, and hiding those that were blocked later."""

from collections.abc import Iterable
from typing import Final

from leaderboard.clubs.models import Club, Member
from leaderboard.clubs.rules import MAX_NAME, Refused
from leaderboard.nicknames import BadNickname, clean_name, nickname_key
from leaderboard.nicknames.words import holds_any
from leaderboard.services.nicknames import accept_nickname, blocked_words

HIDDEN: Final = "Hidden name"


def club_name(typed: str) -> str:
    try:
        return clean_name(typed, blocked_words(), most=MAX_NAME, noun="club name")
    except BadNickname as error:
        raise Refused(str(error), "name") from None


def member_name(typed: str, others: Iterable[Member] = ()) -> str:
    try:
        name = accept_nickname(typed)
    except BadNickname as error:
        raise Refused(str(error), "nickname") from None
    if nickname_key(name) in {nickname_key(other.nickname) for other in others}:
        raise Refused(
            "Somebody in this club has that nickname. If it is you on another device, "
            "link the two from your own page. If not, try another.",
            "nickname",
        )
    return name


def hide_blocked(clubs: Iterable[Club], members: Iterable[Member] = ()) -> None:
    """Only in these copies, which are for showing. So unblocking a word brings its names back."""
    words = blocked_words()
    for club in clubs:
        if holds_any(club.name, words):
            club.name = HIDDEN
    for member in members:
        if holds_any(member.nickname, words):
            member.nickname = HIDDEN

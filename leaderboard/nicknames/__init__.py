"""What a nickname may be. ``services.nicknames`` adds the words that moderators have blocked."""

import unicodedata
from collections.abc import Iterable
from typing import Final

import regex

from leaderboard.nicknames.lookalikes import skeleton
from leaderboard.nicknames.words import BUILT_IN, DOUBTFUL, Reach, Word, holds_any, spelling

MAX_CHARACTERS: Final = 12
MAX_BYTES: Final = 512
MAX_MARKS: Final = 6  # in a row; a taller stack would cover the names above and below

# The blank Braille cell is in none of Unicode's classes of invisible characters.
BLANK: Final = r"\s\u2800\p{Cf}\p{Default_Ignorable_Code_Point}"
# Phones and word processors add these unasked, around right-to-left text above all.
STRAY: Final = regex.compile(r"[\u061c\u00ad\u200b\u200e\u200f\u2060\ufeff]")


class BadNickname(ValueError):
    """The message is written for the player."""


def clean_nickname(typed: str, blocked: Iterable[Word] = ()) -> str:
    return clean_name(typed, blocked, most=MAX_CHARACTERS, noun="nickname")


def clean_name(typed: str, blocked: Iterable[Word], *, most: int, noun: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(STRAY.sub("", typed).split()))
    if regex.search(rf"[\p{{Cc}}\p{{Cs}}\p{{Bidi_Control}}]|\p{{M}}{{{MAX_MARKS + 1}}}", name):
        raise BadNickname("That name holds characters that cannot be shown.")
    if not regex.search(rf"[^\p{{M}}{BLANK}]", name):
        raise BadNickname(f"Type a {noun}.")
    most_bytes = MAX_BYTES * most // MAX_CHARACTERS
    if len(name.encode()) > most_bytes or len(regex.findall(r"\X", name)) > most:
        raise BadNickname(f"A {noun} has {most} characters at most.")
    if holds_any(name, (*BUILT_IN, *blocked)):
        raise BadNickname("That name is not allowed here. Please choose another.")
    return name


def nickname_key(name: str) -> str:
    """Equal for two names that differ only in case, invisible characters or look-alikes."""
    # Tag characters are invisible too, but they are all that tells Scotland's flag from Wales's.
    visible = regex.sub(r"(?!\p{Block=Tags})\p{Default_Ignorable_Code_Point}", "", name)
    return skeleton(" ".join(visible.replace("\u2800", " ").split()))


def is_doubtful(name: str) -> bool:
    """Whether a moderator should look at a name that is allowed."""
    return holds_any(name, DOUBTFUL)


def resembles(name: str, other: str) -> bool:
    """Whether it is the other name again, in disguise or with something added."""
    text = spelling(other)
    core = regex.sub(r"^[\W_]+|[\W\d_]+$", "", text) or text
    word = Word(core, Reach.ANYWHERE if len(core) > 4 else Reach.WHOLE)
    return nickname_key(name) == nickname_key(other) or (bool(core) and holds_any(name, [word]))

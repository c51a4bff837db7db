"""Finds a word in a name, however it is disguised, and leaves innocent names alone."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Final, NamedTuple

import regex

from leaderboard.nicknames import wordlist

# Digits, signs, and Cyrillic, Greek and Armenian letters that pass for a Latin one in either case.
LOOKALIKES: Final = {
    "a": "4@аαλ",
    "b": "8вьβ",
    "c": "(¢с",
    "d": "ԁ",
    "e": "3€еєεз",
    "g": "69qԍց",
    "h": "нһηհ",
    "i": "1!|lіιӏ",
    "j": "ј",
    "k": "кκ",
    "l": "1|ӏ",
    "m": "мμ",
    "n": "ипηνո",
    "o": "0оοσօ",
    "p": "рρ",
    "r": "гя",
    "s": "5$ѕ",
    "t": "7+тτ",
    "u": "vυμս",
    "v": "ν",
    "w": "шωԝ",
    "x": "хχ×",
    "y": "уүυγ",
    "z": "2ζ",
}
GAP: Final = r"\p{Z}\p{P}\p{S}\p{M}\p{C}"  # all but letters and digits
INVISIBLE: Final = regex.compile(r"[\p{Script=Inherited}\p{Default_Ignorable_Code_Point}]")
# Small capitals, stroked letters, letters in squares and the letters that flags are made of.
STYLED_LATIN: Final = regex.compile(r"(?:LATIN|REGIONAL).* LETTER (?:.+ )??([A-Z])(?: WITH .*)?$")
# Anywhere but between two letters, unless the second starts a word as in BigSmall or XLSize.
EDGE: Final = regex.compile(r"(?<!\p{L})|(?!\p{L})|(?<=\p{Ll})\p{Lu}|(?<=\p{Lu})\p{Lu}\p{Ll}")
INNOCENT: Final = regex.compile("|".join(wordlist.INNOCENT.split()))


class Word(NamedTuple):
    text: str
    whole: bool = False  # only as a word of its own, or its plural


BUILT_IN: Final = (
    *(Word(text) for text in wordlist.ANYWHERE.split()),
    *(Word(text, whole=True) for text in wordlist.WHOLE.split()),
)


def holds_any(name: str, words: Iterable[Word]) -> bool:
    cased = _plain(name)
    lower = "".join(map(_lower, cased))
    return any(
        _counts(word, found, cased)
        for word in words
        for found in _pattern(word).finditer(lower, overlapped=True)
    )


def spelling(text: str) -> str:
    """The form in which a word is kept: no case, accent or space."""
    return "".join(map(_lower, "".join(_plain(text).split())))


def _counts(word: Word, found: regex.Match[str], cased: str) -> bool:
    start, end = found.span()
    starts_word, ends_word = EDGE.match(cased, start), EDGE.match(cased, end)
    if found[0].isdigit() and not word.text.isdigit():
        return False  # Sam455 is a number, not a disguise.
    if word.whole and not (starts_word and ends_word):
        return False
    if not starts_word and word.text.isascii() and len(regex.findall(r"[ ._-]+", found[0])) == 1:
        return False  # The end of one word and the start of the next, as in Vic Unter.
    return not any(
        innocent.start() <= start and end <= innocent.end() and innocent[0] != word.text
        for innocent in INNOCENT.finditer(found.string, overlapped=True)
    )


@lru_cache(maxsize=4096)
def _pattern(word: Word) -> regex.Pattern[str]:
    """Each letter may be a look-alike, be repeated, and stand apart from the next."""
    *letters, last = (regex.escape(each + LOOKALIKES.get(each, "")) for each in word.text)
    # One flat set between letters: "!" is both a gap and an i, and nested repeats would explode.
    body = "".join(f"[{alike}][{alike}{GAP}]*" for alike in letters) + f"[{last}]+"
    return regex.compile(rf"{body}(?:s?(?!\p{{L}}))?" if word.whole else body)


def _plain(text: str) -> str:
    """Without accents, invisible characters or styled letters. Case stays: it marks words."""
    bare = INVISIBLE.sub("", unicodedata.normalize("NFKD", text))
    return unicodedata.normalize("NFC", bare if bare.isascii() else "".join(map(_unstyled, bare)))


@lru_cache(maxsize=4096)
def _unstyled(character: str) -> str:
    styled = STYLED_LATIN.search(unicodedata.name(character, ""))
    if not styled:
        return character
    return styled[1] if character.isupper() else styled[1].lower()


def _lower(character: str) -> str:
    """One character for one, so that places in the two spellings agree."""
    return character.lower()[0].replace("ς", "σ")

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leaderboard.nicknames import BadNickname, clean_nickname, nickname_key
from leaderboard.nicknames.words import Word, holds_any, spelling

FAMILY = "👨\u200d👩\u200d👧\u200d👦"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Sam \t Lee\u00a0", "Sam Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\u200fمحمد\u200e", "محمد"),
        ("\ufeffSam\u200b", "Sam"),
        ("علی\u200cرضا", "علی\u200cرضا"),
        ("<b>&\"'", "<b>&\"'"),
    ],
)
def test_a_name_is_trimmed_and_normalised(typed, shown):
    assert clean_nickname(typed) == shown


@pytest.mark.parametrize(
    "character", ["e\u0301", "李", "م", "कि", "क्षि", "한", "🇳🇿", "👍🏽", FAMILY]
)
def test_a_name_has_twelve_characters_as_a_reader_counts_them(character):
    assert clean_nickname(character * 12)
    with pytest.raises(BadNickname, match="12 characters"):
        clean_nickname(character * 13)


@pytest.mark.parametrize("typed", ["", " ", "\u200b", "\u3164", "\u2800", "\u0301", "\u200d\ufe0f"])
def test_an_invisible_name_is_no_name(typed):
    with pytest.raises(BadNickname, match="Type a nickname"):
        clean_nickname(typed)


@pytest.mark.parametrize("typed", ["a\0", "a\x1b", "\u202eabc", "a\ud800", "a" + "\u0316" * 7])
def test_controls_overrides_and_towers_of_accents_are_refused(typed):
    with pytest.raises(BadNickname, match="cannot be shown"):
        clean_nickname(typed)


def test_a_name_has_512_bytes_at_most():
    assert clean_nickname("\u200d".join("👨" * 70))
    with pytest.raises(BadNickname, match="at most"):
        clean_nickname("\u200d".join("👨" * 80))


def test_the_longest_run_of_signs_that_are_also_letters_is_judged():
    name = "n" + "\u200d".join("‼" * 80)
    assert clean_nickname(name) == name


@pytest.mark.parametrize(
    "typed",
    [
        *("faggot", "FaGGoT", "f a g g o t", "f.a.g", "f4gg0t", "faaaggot", "xXfaggotXx"),
        *("fаggоt", "ｆａｇｇｏｔ", "ꜰᴀɢɢᴏᴛ", "𝐟𝐚𝐠𝐠𝐨𝐭", "🅵🅰🅶", "🇫🇦🇬", "fággøt", "f\u200dag"),
        *(
            "n1gg3r",
            "N!GGER",
            "nlgger",
            "ΝΙGGΕR",
            "ni gger",
            "xn i g g e r",
            "xn!gger",
            "k1ke",
            "5p1c",
        ),
        *("BigFag", "fags", "fag99", "a$$", "the_nazi", "cunthorpe", "fvck", "KKK"),
    ],
)
def test_a_disguised_slur_is_refused(typed):
    with pytest.raises(BadNickname, match="not allowed"):
        clean_nickname(typed)


@pytest.mark.parametrize(
    "typed",
    [
        *("Cassandra", "Scunthorpe", "Dickens", "Dick", "Hancock", "Penistone", "Sussex"),
        *("Nigeria", "Niger", "Nigel", "Nazir", "Pakistan", "Raccoon", "Spicy", "Spice Girl"),
        *("Yoshitaka", "Therapist", "Grape", "Fagan", "Vic Unter", "Sam455", "Bob 4555", "As"),
        *("Cockburn", "Sniggers", "Assad", "CLASSIC", "Fukuda", "Con", "Мария", "Νίκος"),
        *("Nazlı", "Nazli"),
    ],
)
def test_an_innocent_name_that_holds_a_rude_word_is_accepted(typed):
    assert clean_nickname(typed) == typed


@pytest.mark.parametrize(
    ("word", "name"),
    [
        ("Bad Egg", "xb4degg"),
        ("Дурак", "ДУРАК1"),
        ("笨蛋", "大笨 蛋"),
        ("1488", "Sam1488"),
        ("a.*", "A.*"),
    ],
)
def test_a_blocked_word_may_be_anything(word, name):
    assert holds_any(name, [Word(spelling(word))])
    assert not holds_any("Sam Lee", [Word(spelling(word))])


@pytest.mark.parametrize("name", ["TÜRNIIIP", "t.u r_n-i p", "7urn!p", "тurniр", "ᴛᴜʀɴɪᴘ"])
def test_a_blocked_word_is_found_in_every_disguise(name):
    assert holds_any(name, [Word("turnip")])


def test_names_that_look_the_same_have_one_key():
    assert len({nickname_key(name) for name in ("Sam", "SAM", "Ｓam", "S\u200dam")}) == 1
    assert nickname_key("Zoë") != nickname_key("Zoe")


@given(st.text(st.characters(), max_size=14))
def test_any_text_is_refused_or_comes_out_clean(typed):
    try:
        name = clean_nickname(typed)
    except BadNickname:
        return
    assert clean_nickname(name) == name

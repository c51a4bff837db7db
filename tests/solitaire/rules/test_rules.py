import pytest

from solitaire import rules
from solitaire.moves import Turn, parse_move
from solitaire.rules import IllegalMove
from solitaire.rules.hints import hint
from tests.support.games import position
from tests.support.reference import LOST_GAMES, WINNING_LINES, line


def play(start, moves, *, unlimited=False):
    for move in line(moves):
        start = rules.play(start, move, unlimited=unlimited)
    return start


@pytest.mark.parametrize(("deal", "moves"), WINNING_LINES.items())
def test_a_reference_line_wins_in_three_passes(deal, moves):
    assert play(rules.opening(deal), " ".join(map(str, moves))).won


@pytest.mark.parametrize("game", LOST_GAMES, ids=lambda game: game["deal"])
def test_a_reference_loss_ends_with_no_moves_left(game):
    end = rules.replay(game["deal"], game["moves"])
    assert rules.is_stuck(end, unlimited=False)
    assert end.left == game["left"]


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        ("6H+7C", "not available"),  # a card and its own cover
        ("7C+6S", "not available"),  # the top of the stock
        ("7C+6D", "not available"),  # the card under the top of the waste
        ("7C+2D", "do not make 13"),
        ("7C", "Only a King"),
        ("recycle", "still holds cards"),
    ],
)
def test_an_illegal_move_is_refused_in_words(move, refusal):
    start = position("6H  7C .", stock="6S", waste="6D 2D")
    with pytest.raises(IllegalMove, match=refusal):
        play(start, move)


def test_a_card_opens_only_when_both_of_its_covers_have_gone():
    start = position("5H  KC KD")
    assert play(start, "KC").available() == ["KD"]
    assert play(start, "KC KD").available() == ["5H"]


def test_a_recycle_keeps_the_order_and_draws_nothing():
    start = position("5H", stock="2C 3C 4C")
    again = play(start, "draw draw draw recycle")
    assert (again.stock, again.waste) == (start.stock, ())


def test_passes_run_from_three_to_none():
    now, shown = position("5H", stock="2C"), []
    for move in ["draw", "recycle", "draw", "recycle", "draw"]:
        shown.append(rules.passes(now, unlimited=False))
        now = play(now, move)
    assert [*shown, rules.passes(now, unlimited=False)] == [3, 2, 2, 1, 1, 0]
    with pytest.raises(IllegalMove, match="No passes are left"):
        play(now, "recycle")


def test_a_lone_king_on_the_waste_is_a_move():
    start = position("5H", waste="2C KS", recycles=2)
    assert not rules.is_stuck(start, unlimited=False)
    assert rules.is_stuck(play(start, "KS"), unlimited=False)


def test_a_game_can_be_won_on_the_last_stock_card():
    last_chance = play(position("5H", stock="8C", waste="2C", recycles=2), "draw")
    assert not rules.is_stuck(last_chance, unlimited=False)
    won = play(last_chance, "8C+5H")
    assert won.won
    assert not rules.is_stuck(won, unlimited=False)


def test_a_game_is_won_with_stock_left_and_then_takes_no_move():
    won = play(position("KH", stock="2C"), "KH")
    assert won.won
    with pytest.raises(IllegalMove, match="already won"):
        play(won, "draw")


@pytest.mark.parametrize("unlimited", [False, True])
def test_with_stock_and_waste_both_empty_nothing_can_be_recycled(unlimited):
    start = position("5H")
    assert rules.legal_moves(start, unlimited=unlimited) == []
    assert rules.is_stuck(start, unlimited=unlimited)


def test_under_unlimited_a_buried_partner_keeps_the_game_going():
    assert not rules.is_stuck(position("5H", waste="8C 2C", recycles=7), unlimited=True)
    assert rules.is_stuck(position("5H", waste="9C 2C"), unlimited=True)


@pytest.mark.parametrize(
    ("pyramid", "waste", "shown"),
    [
        ("AH  6C 7C", "KS", "KS"),
        ("AH  6C 7C", "6D", "6C+7C"),
        ("AH  2C 7C", "6D", "6D+7C"),
        ("AH  2C 7C", "9D", "None"),
    ],
)
def test_a_hint_prefers_a_king_then_the_pyramid_then_the_waste(pyramid, waste, shown):
    assert str(hint(position(pyramid, waste=waste))) == shown


def test_a_move_is_read_in_either_order_and_any_case():
    assert parse_move(" 3h+10d ") == parse_move("TD+3H")
    assert parse_move("DRAW") is Turn.DRAW

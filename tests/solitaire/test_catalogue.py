from collections import Counter
from random import Random

import pytest

from solitaire.catalogue import (
    Difficulty,
    Rating,
    deals_of,
    difficulty,
    measure,
    measures,
    par,
    rate,
    rating,
    winnable_deals,
)
from solitaire.deals import DEALS
from solitaire.rules import legal_moves, opening, play
from tests.support.reference import PARS, REFERENCE

EXPECTED = REFERENCE["fewest_passes"]


def test_the_catalogue_has_the_reference_totals():
    assert Counter(str(rating(deal)) for deal in DEALS) == EXPECTED["totals_of_all_deals"]
    assert sum(rating(deal).winnable_unlimited for deal in DEALS) == 66_793


def test_the_first_200_deals_have_their_reference_ratings():
    assert "".join(str(rating(deal)) for deal in range(1, 201)) == EXPECTED["deals_1_to_200"]


def test_solving_a_sample_again_gives_the_catalogues_ratings():
    sample = Random(9).sample(DEALS, 100)
    assert [rate(deal) for deal in sample] == [rating(deal) for deal in sample]


def test_the_winnable_deals_are_those_that_three_passes_win_in_ascending_order():
    assert list(winnable_deals()) == [deal for deal in DEALS if rating(deal).fewest_passes]
    assert len(winnable_deals()) == 65_675


def test_a_deal_that_needs_unlimited_has_no_fewest_passes():
    rated = rating(8)
    assert rated is Rating.UNLIMITED_ONLY
    assert (rated.winnable, rated.winnable_unlimited, rated.fewest_passes) == (False, True, None)


@pytest.mark.parametrize("deal", [0, -1, 100_000])
@pytest.mark.parametrize("look_up", [rating, par, difficulty])
def test_only_a_deal_is_in_the_catalogue(look_up, deal):
    with pytest.raises(ValueError, match="not in range"):
        look_up(deal)


def test_the_catalogue_has_every_reference_par():
    assert {deal: par(deal) for deal in PARS} == PARS


@pytest.mark.parametrize("look_up", [par, difficulty])
def test_the_winnable_deals_and_no_others_have_a_par_and_a_difficulty(look_up):
    assert tuple(deal for deal in DEALS if look_up(deal) is not None) == winnable_deals()


def test_measuring_a_sample_again_gives_the_catalogues_measures():
    sample = Random(9).sample(DEALS, 30)
    assert [measure(deal) for deal in sample] == [measures(deal) for deal in sample]


@pytest.mark.parametrize("level", Difficulty)
def test_each_difficulty_takes_about_a_third_of_the_winnable_deals(level):
    assert len(deals_of(level)) / len(winnable_deals()) == pytest.approx(1 / 3, abs=0.02)


def wins_by_taking_the_first_pair(deal):
    position = opening(deal)
    while moves := legal_moves(position, unlimited=False):
        position = play(position, moves[0], unlimited=False)
    return position.won


def test_another_player_wins_clearly_more_of_each_easier_level():
    easy, medium, hard = (
        sum(map(wins_by_taking_the_first_pair, Random(4).sample(deals_of(level), 150)))
        for level in Difficulty
    )
    assert easy >= medium + 30
    assert medium >= hard + 30

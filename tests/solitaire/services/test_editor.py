import pytest

from solitaire.models import Game
from solitaire.services.editor import lock_game
from tests.support.games import game_after

pytestmark = pytest.mark.django_db


def test_a_list_or_a_dictionary_changed_in_place_is_saved(player):
    game = game_after(player, 1)
    with lock_game(game.id, player=player) as editor:
        editor.game.hinted_positions.append("seen")
        editor.game.stored_position["recycles"] = 2
    game.refresh_from_db()
    assert (game.hinted_positions, game.position.recycles) == (["seen"], 2)


def test_changing_the_moves_directly_is_refused_aloud(player):
    game = game_after(player, 1, "draw")
    with pytest.raises(ValueError, match="play"), lock_game(game.id, player=player) as editor:
        editor.game.moves[0] = "recycle"


def test_the_plain_sql_is_not_offered_after_a_filter_that_it_would_ignore():
    assert hasattr(Game.objects, "read_row")
    assert not hasattr(Game.objects.won(), "read_row")

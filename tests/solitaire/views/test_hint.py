from tests.support.games import game_after, in_state, tap, words


def test_a_hint_highlights_and_does_not_play(client, game):
    assert in_state(tap(client, game, "hint"), "hinted") == {"AS", "QH"}
    assert (game.moves, game.hints_left) == ([], 4)


def test_asking_again_in_the_same_position_is_free(client, game):
    tap(client, game, "hint", "hint", "stock", "undo", "hint")
    assert game.hints_left == 4


def test_undo_refunds_no_hint(client, game):
    tap(client, game, "stock", "hint", "undo")
    assert game.hints_left == 4


def test_the_sixth_hint_is_refused(client, game):
    tap(client, game, *["hint", "stock"] * 5)
    board = tap(client, game, "hint")
    assert "No hints are left" in words(board)
    assert not in_state(board, "hinted")


def test_with_nothing_to_show_a_hint_is_free_and_points_at_the_stock(client, player):
    game = game_after(player, 1, "AS+QH 3C+TS")
    board = words(tap(client, game, "hint"))
    assert "No moves available right now" in board
    assert 'data-slot="stock" data-state="hinted"' in board
    assert game.hints_left == 5

"""Asking the coach, and following it. No transaction stays open during a search."""

from dataclasses import replace
from enum import StrEnum
from typing import Final
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db import connection

from pyramidsite.core.dates import today
from pyramidsite.limit import Limit
from solitaire.coach.advice import Advice, Question
from solitaire.coach.searcher import SEARCHER, Busy
from solitaire.coach.state import CoachState, Stage
from solitaire.daily import line_is_withheld
from solitaire.models import Game
from solitaire.rules import narration
from solitaire.services.editor import GameEditor, lock_game

# The page and the API draw on the same searcher, so they share one count.
QUESTIONS: Final = Limit(2400, seconds=120, bucket="coach", per_player=60)
NOT_IN_A_RACE: Final = "The coach waits until you have finished the race, or given up."


class QuestionKind(StrEnum):
    CAN_I_WIN = "can-i-win"
    WHERE = "where"
    SHOW_ME = "show-me"


class Control(StrEnum):
    """The coach's buttons that need no search. They travel with the taps."""

    OPEN = "coach"
    CLOSE = "close-coach"
    REWIND = "rewind"
    NEXT = "next"


def advise(game: Game) -> Advice:
    """All that the coach may tell about a game as it stands. Raises Busy."""
    if game.in_a_race:
        raise PermissionDenied(NOT_IN_A_RACE)
    question = _question(game)
    if not connection.in_atomic_block:
        connection.close()  # Taps need it more than a request that is waiting its turn.
    advice = SEARCHER.ask(question)
    return replace(advice, line=None) if line_is_withheld(game.deal, today=today()) else advice


def ask(player: UUID, game_id: UUID, kind: QuestionKind) -> Game:
    """Answers on the board. Only an answer that tells something makes the game practice."""
    before = Game.objects.get(id=game_id, player=player)
    if before.won:
        return before
    try:
        advice = advise(before)
    except Busy:
        advice = None
    with lock_game(game_id, player=player) as editor:
        game = editor.game
        # A move made during the search leaves its answer about some other position.
        if _question(game) == _question(before):
            game.coach_state = coach_state = _answer(game, kind, advice)
            game.hint_showing = False
            game.coached |= coach_state.stage not in (Stage.BUSY, Stage.UNSURE, Stage.MENU)
    return game


def apply_tap(editor: GameEditor, control: Control) -> str:
    """Returns what a screen reader should hear."""
    game, coach_state = editor.game, editor.game.coach_state
    match control:
        case Control.OPEN if not game.won:
            editor.select(None)
            game.coach_state = _coach_state(game, Stage.MENU)
        case Control.CLOSE:
            game.coach_state = None
        case Control.REWIND if coach_state and coach_state.stage is Stage.LOST:
            editor.rewind(coach_state.lost_at - 1)
            game.coach_state = replace(coach_state, stage=Stage.RETRYING)
            return f"Rewound to just before move {coach_state.lost_at}."
        case Control.NEXT if coach_state and not line_is_withheld(game.deal, today=today()):
            return _play_next_step(editor, coach_state)
    return ""


def _play_next_step(editor: GameEditor, coach_state: CoachState) -> str:
    heard = ""
    for move in coach_state.next_step(editor.game.deal, editor.game.move_count, editor.position):
        before = editor.position
        editor.play(move)
        heard = narration.after_move(move, before, editor.position)
    return heard


def _question(game: Game) -> Question:
    return Question(game.deal, tuple(game.history), game.judged_as_unlimited)


def _coach_state(game: Game, stage: Stage) -> CoachState:
    return CoachState(stage, game.version, game.judged_as_unlimited)


def _answer(game: Game, kind: QuestionKind, advice: Advice | None) -> CoachState:
    if advice is None:
        return _coach_state(game, Stage.BUSY)
    if advice.winnable is None:
        return _coach_state(game, Stage.UNSURE)
    if not advice.winnable:
        return _bad_news(game, kind, advice)
    if kind is not QuestionKind.SHOW_ME:
        return _coach_state(game, Stage.YES)
    if advice.line is None:
        return _coach_state(game, Stage.MENU)  # which says why there is no line today
    route = " ".join([*game.moves, *map(str, advice.line)])
    return replace(_coach_state(game, Stage.SHOWING), route=route)


def _bad_news(game: Game, kind: QuestionKind, advice: Advice) -> CoachState:
    if advice.lost_at == 0:
        stage = Stage.IMPOSSIBLE
    else:
        stage = Stage.LOST if advice.lost_at and kind is QuestionKind.WHERE else Stage.NO
    shortage = advice.shortage
    return replace(
        _coach_state(game, stage),
        unlimited_would_win=advice.unlimited_would_win,
        lost_at=advice.lost_at or 0,
        losing_move=game.moves[advice.lost_at - 1] if advice.lost_at else "",
        turned_on_unseen=advice.turned_on_unseen,
        short_cards=" ".join(shortage.cards) if shortage else "",
        their_partners=" ".join(shortage.partners) if shortage else "",
    )

"""Applies a batch of taps from the page, in order and once."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final
from uuid import UUID

from solitaire.models import Game
from solitaire.moves import Removal, Turn
from solitaire.rules import IllegalMove, narration, selection
from solitaire.services import coaching
from solitaire.services.editor import GameEditor

MAX_TAPS: Final = 64


class Control(StrEnum):
    UNDO = "undo"
    HINT = "hint"
    UNLIMITED = "unlimited"
    LIMITED = "limited"
    KEEP_LOOKING = "keep-looking"
    PAUSE = "pause"
    RESUME = "resume"
    LEAVE = "leave"  # the pause that a page sends by itself when it is hidden, closed or idle


TAPS: Final = selection.PLACES | set(Control) | set(coaching.Control)
# The clock does not depend on what the board showed, so even a stale page may work it.
CLOCK_TAPS: Final = {Control.PAUSE, Control.RESUME, Control.LEAVE}


@dataclass(frozen=True, slots=True)
class Batch:
    taps: list[str]
    version: int
    stint: int = 0
    name: str = ""


@dataclass(slots=True)
class Outcome:
    game: Game
    stale: bool = False
    refusal: str = ""
    heard: list[str] = field(default_factory=list)


def apply_taps(player: UUID, game_id: UUID, batch: Batch) -> Outcome:
    # A lock would add two round trips to every tap, and two writers at once are rare.
    while True:
        editor = GameEditor(game_id, player, lock=False)
        outcome = _apply_batch(editor, batch)
        if editor.save():
            return outcome


def _apply_batch(editor: GameEditor, batch: Batch) -> Outcome:
    game = editor.game
    if batch.name and batch.name == game.last_batch:
        return Outcome(game)
    outcome = Outcome(game, stale=batch.version != game.version)
    taps = [tap for tap in batch.taps if tap in CLOCK_TAPS or not outcome.stale]
    if batch.stint != game.stint:
        taps = [tap for tap in taps if tap != Control.LEAVE]
    for tap in taps:
        try:
            outcome.heard.append(_apply(editor, tap))
            outcome.refusal = ""
        except IllegalMove as refusal:
            outcome.refusal = str(refusal)
    if batch.name and not outcome.stale:
        game.last_batch = batch.name
    return outcome


def _apply(editor: GameEditor, tap: str) -> str:
    """Returns what a screen reader should hear."""
    match tap:
        case Control.UNDO:
            return narration.after_undo(editor.undo())
        case Control.HINT:
            return narration.after_hint(editor.hint())
        case Control.UNLIMITED | Control.LIMITED:
            editor.switch_unlimited(on=tap == Control.UNLIMITED)
        case Control.KEEP_LOOKING:
            editor.game.keep_looking = editor.game.status == "stuck"
        case Control.PAUSE | Control.LEAVE:
            editor.pause()
        case Control.RESUME:
            editor.resume()
        case place if place in selection.PLACES:
            return _tap_table(editor, place)
        case _:
            return coaching.apply_tap(editor, coaching.Control(tap))
    return ""


def _tap_table(editor: GameEditor, place: str) -> str:
    before = editor.position
    if before.won:
        return ""
    meaning = selection.tap(before, editor.selected, place)
    if isinstance(meaning, Turn | Removal):
        editor.play(meaning)
        return narration.after_move(meaning, before, editor.position)
    editor.select(meaning)
    return narration.after_selecting(meaning)

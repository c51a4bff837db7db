from datetime import date, datetime, timedelta
from typing import Literal
from uuid import uuid4

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.urls import reverse
from django.utils import timezone

from solitaire import catalogue, rules
from solitaire.coach.advice import judges_as_unlimited
from solitaire.coach.review import Review
from solitaire.coach.state import CoachState
from solitaire.daily import board_closes
from solitaire.models import position_json, review_json
from solitaire.models.managers import GameManager
from solitaire.moves import Move, Turn, parse_move
from solitaire.rules import Position
from solitaire.rules.clock import Clock
from solitaire.rules.hints import HINTS_PER_GAME


class Game(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    player = models.UUIDField(null=True, blank=True)  # None for a game played through the API
    deal = models.PositiveIntegerField()
    first_try = models.BooleanField(default=False)
    daily_date = models.DateField(null=True, blank=True)  # set if it began on its deal's own day
    past_daily = models.DateField(null=True, blank=True)  # set if it was opened as an earlier day's
    unlimited = models.BooleanField(default=False)
    coached = models.BooleanField(default=False)
    dismissed = models.BooleanField(default=False)  # off the player's lists, until it is resumed
    form_key = models.UUIDField(null=True, blank=True)  # of the form that dealt it

    moves = ArrayField(models.CharField(max_length=7), default=list, blank=True)
    move_count = models.PositiveIntegerField(default=0)
    # Undo erases moves, so these cannot be worked out. None in a game from before they were kept.
    undos = models.PositiveIntegerField(null=True, blank=True)
    fewest_left = models.PositiveSmallIntegerField(null=True, blank=True)
    stored_position = models.JSONField()
    # Goes up when the position, the selection or the cap changes. A request names the one it saw.
    version = models.PositiveIntegerField(default=0)
    # The name that the browser gave its last batch of taps. It tells a retry from a stale tab.
    last_batch = models.CharField(max_length=16, blank=True)
    last_taps = models.TextField(blank=True)  # that batch's, with spaces between

    selected = models.CharField(max_length=2, blank=True)
    hinted_positions = ArrayField(models.CharField(max_length=16), default=list, blank=True)
    hint_showing = models.BooleanField(default=False)
    # In a practice game, what the coach has put in the plain hint's place: a move, or NO_WIN.
    checked_hint = models.CharField(max_length=7, blank=True, db_default="", default="")
    keep_looking = models.BooleanField(default=False)
    stored_lesson = models.JSONField(null=True, blank=True)  # coach_state, under its released name
    stored_review = models.JSONField(null=True, blank=True)  # see review_json
    review_percent = models.PositiveSmallIntegerField(db_default=0, default=0)  # during its search

    elapsed = models.DurationField(default=timedelta)  # up to running_since; final once won
    running_since = models.DateTimeField(null=True, blank=True)
    # Goes up on each page load and each resume. A page that leaves can pause only its own stint.
    stint = models.PositiveIntegerField(default=0)
    # A page from before the last resume has shown the cards through the pause that it ended.
    resumed_stint = models.PositiveIntegerField(default=0)
    paused_at = models.DateTimeField(null=True, blank=True)
    time_paused = models.DurationField(default=timedelta)  # since the last move

    started_at = models.DateTimeField()
    played_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)

    # See rules.timeline. It is empty, or lacks its opening, in a game from before it was kept.
    timeline = ArrayField(ArrayField(models.BigIntegerField(), size=2), default=list, blank=True)
    ghost = models.CharField(max_length=16, blank=True)  # the shared result that it is up against
    race = models.UUIDField(null=True, blank=True)  # the room that dealt it
    race_ends_at = models.DateTimeField(null=True, blank=True)  # for everybody
    racing_until = models.DateTimeField(null=True, blank=True)  # sooner, if its player gave up

    objects = GameManager()

    class Meta:
        # No index holds a column that a tap changes, so PostgreSQL updates the row in its page.
        indexes = [
            models.Index(fields=["player", "deal"], name="game_player_deal"),
            models.Index(
                fields=["daily_date"],
                name="game_daily_first_try",
                condition=models.Q(first_try=True, daily_date__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return f"Deal {self.deal}, move {self.move_count}"

    def get_absolute_url(self) -> str:
        return reverse("solitaire:game", args=[self.id])

    def get_review_url(self) -> str:
        return reverse("solitaire:review", args=[self.id])

    @property
    def position(self) -> Position:
        return position_json.load(self.stored_position)

    @position.setter
    def position(self, position: Position) -> None:
        self.stored_position = position_json.dump(position)

    @property
    def clock(self) -> Clock:
        return Clock(self.elapsed, self.running_since, self.paused_at, self.time_paused)

    @clock.setter
    def clock(self, clock: Clock) -> None:
        self.elapsed, self.running_since = clock.banked, clock.running_since
        self.paused_at, self.time_paused = clock.paused_at, clock.time_paused

    @property
    def day(self) -> date | None:
        """The day whose deal the player knows this as."""
        return self.daily_date or self.past_daily

    @property
    def judged_as_unlimited(self) -> bool:
        return judges_as_unlimited(self.position, switch=self.unlimited)

    @property
    def coach_state(self) -> CoachState | None:
        """An answer lapses once the position, or the rule that it was judged by, has changed."""
        if self.stored_lesson is None or self.won:
            return None
        state = CoachState.load(self.stored_lesson)
        current = (state.version, state.unlimited) == (self.version, self.judged_as_unlimited)
        return state if current or not state.stage.is_panel else None

    @coach_state.setter
    def coach_state(self, coach_state: CoachState | None) -> None:
        self.stored_lesson = coach_state.dump() if coach_state else None

    @property
    def review(self) -> Review | None:
        """The stored review, unless a move has been made or undone since."""
        return review_json.load(self.stored_review, self.moves)

    @property
    def board_day(self) -> date | None:
        """The day whose board takes this win: none, if that had closed before the last card."""
        day, finished_at = self.daily_date, self.finished_at
        return day if day and finished_at and finished_at < board_closes(day) else None

    @property
    def history(self) -> list[Move]:
        return [parse_move(move) for move in self.moves]

    @property
    def won(self) -> bool:
        return self.finished_at is not None

    @property
    def status(self) -> Literal["playing", "stuck", "won"]:
        if self.won:
            return "won"
        return "stuck" if rules.is_stuck(self.position, unlimited=self.unlimited) else "playing"

    @property
    def over_par(self) -> int | None:
        return catalogue.over_par(self.deal, self.move_count)

    def can_be_tried_from(self, played: int) -> bool:
        """A practice game has three passes, and something left to do."""
        within_passes = self.moves[:played].count(Turn.RECYCLE) <= rules.MAX_RECYCLES
        return within_passes and played <= self.move_count - self.won

    def is_racing(self, now: datetime) -> bool:
        """Meanwhile its number is a secret, its clock never stops, and it has no coach."""
        return self.racing_until is not None and now < self.racing_until and not self.won

    @property
    def in_a_race(self) -> bool:
        return self.is_racing(timezone.now())

    @property
    def has_rivals_racing(self) -> bool:
        """Publishing it now would show them the deal and a way to win it."""
        return bool(self.race and self.race_ends_at and timezone.now() < self.race_ends_at)

    @property
    def hints_left(self) -> int:
        return HINTS_PER_GAME - len(self.hinted_positions)

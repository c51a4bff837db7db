"""Every score, and the queue of those that need a moderator."""

from collections.abc import Callable
from typing import Any, Final

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.helpers import ActionForm
from django.db.models import Q
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils.html import format_html

from leaderboard.admin.base import ActionsOnlyAdmin
from leaderboard.models import Result
from leaderboard.nicknames import BadNickname
from leaderboard.services import moderation
from leaderboard.services.moderation import Scores

COLUMNS: Final = ("nickname", "status", "reports", "clock", "pace", "deal", "submitted_at", "see")
MAX_AT_ONCE: Final = 1000  # Players cannot submit while a decision is being carried out.


class RenamingActionForm(ActionForm):
    new_name = forms.CharField(label="New name, for Rename:", required=False)


def action(
    decide: Callable[..., None], label: str, done: str, *fields: str
) -> Callable[["ScoreAdmin", HttpRequest, Scores], None]:
    """An admin action that calls a service with the chosen scores and those fields of the form."""

    @admin.action(description=label, permissions=["moderate"])
    def act(page: "ScoreAdmin", request: HttpRequest, scores: Scores) -> None:
        count = scores.count()
        if count > MAX_AT_ONCE:
            return messages.error(request, f"Choose {MAX_AT_ONCE} scores at the most.")
        try:
            decide(request.user.get_username(), scores, *(request.POST.get(f, "") for f in fields))
        except BadNickname as refusal:
            return messages.error(request, f"Nothing was renamed. {refusal}")
        return messages.success(request, f"{done} {count} score{pluralize(count)}.")

    act.__name__ = decide.__name__
    return act


class ScoreAdmin(ActionsOnlyAdmin):
    action_form = RenamingActionForm
    actions = [
        action(moderation.approve, "Approve", "Approved"),
        action(moderation.hide_names, "Hide the name", "Hid the name on"),
        action(moderation.rename, "Rename", "Renamed", "new_name"),
        action(moderation.reject_times, "Reject the time", "Rejected the time of"),
        action(moderation.restore, "Restore", "Restored"),
        action(moderation.bar_players, "Bar the player", "Barred whoever made"),
    ]
    list_display = COLUMNS
    list_filter = ["timing", "name_hidden_by", "barred", "submitted_at"]
    fields = [*COLUMNS, "moves", "first_try", "daily_date", "line"]
    ordering = ["-submitted_at"]
    search_fields = ["nickname"]
    search_help_text = "Part of a nickname, a deal number, or a result's link."
    show_full_result_count = False

    class Media:
        css = {"all": ["css/moderation.css"]}

    def get_queryset(self, request: HttpRequest) -> Scores:
        return Result.objects.submitted().order_by(*self.ordering)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Any:
        # The id is text, and PostgreSQL raises on a NUL in it.
        return super().get_object(request, object_id, from_field) if object_id.isalnum() else None

    def get_search_results(
        self, request: HttpRequest, queryset: Scores, search_term: str
    ) -> tuple[Scores, bool]:
        term = search_term.strip()
        wanted = Q(nickname__icontains=term) | Q(id=term.split("/results/")[-1][:16])
        if term.isdecimal() and len(term) <= 5:
            wanted |= Q(deal=int(term))
        return queryset.filter(wanted) if term else queryset, False

    @admin.display
    def status(self, score: Result) -> str:
        reasons = {
            "Time held": score.timing == Result.Timing.HELD,
            "Time rejected": score.timing == Result.Timing.REJECTED,
            "Name hidden": score.name_hidden_by == Result.HiddenBy.MODERATOR,
            "Blocked word": score.name_hidden_by == Result.HiddenBy.WORD,
            "Player barred": score.barred,
        }
        return ", ".join(reason for reason, holds in reasons.items() if holds) or "Ranked"

    @admin.display(description="Time", ordering="milliseconds")
    def clock(self, score: Result) -> str:
        return score.time

    @admin.display(description="Seconds a move")
    def pace(self, score: Result) -> str:
        return f"{score.milliseconds / 1000 / score.moves:.2f}"

    @admin.display
    def see(self, score: Result) -> str:
        return format_html(
            '<a href="{}?move=0">Replay</a> · <a href="{}?player={}">Player</a>',
            score.get_absolute_url(),
            reverse("admin:leaderboard_result_changelist"),
            score.player,
        )


class QueueAdmin(ScoreAdmin):
    list_filter = ["timing"]
    ordering = ["-reports", "submitted_at"]

    def get_queryset(self, request: HttpRequest) -> Scores:
        return self.model.objects.queued().order_by(*self.ordering)  # type: ignore[no-any-return]

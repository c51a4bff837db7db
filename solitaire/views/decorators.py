from collections.abc import Callable
from functools import wraps
from typing import Final, ParamSpec

from django.http import Http404, HttpResponse

from solitaire.models import Game

Arguments = ParamSpec("Arguments")

NOT_YOURS: Final = (
    "This browser has no such game. A game opens where it was started, and on linked devices; "
    "to play the same cards, ask for its deal number."
)


def missing_game_is_404(
    view: Callable[Arguments, HttpResponse],
) -> Callable[Arguments, HttpResponse]:
    """Around the whole view, because another tab can delete the game at any point in it."""

    @wraps(view)
    def wrapper(*args: Arguments.args, **kwargs: Arguments.kwargs) -> HttpResponse:
        try:
            return view(*args, **kwargs)
        except Game.DoesNotExist:
            raise Http404(NOT_YOURS) from None

    return wrapper

from pyramidsite.web.errors import missing_is_404
from solitaire.models import Game

missing_game_is_404 = missing_is_404(
    Game.DoesNotExist,
    "This browser has no such game. A game opens where it was started, and on linked devices; "
    "to play the same cards, ask for its deal number.",
)

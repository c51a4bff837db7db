from solitaire.models.game import Game
from solitaire.models.watched import WatchedDeal

__all__ = ["Game", "WatchedDeal"]

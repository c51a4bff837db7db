from solitaire.models.game import Game

__all__ = ["Game"]

from partygame.models.party import Party

__all__ = ["Party"]

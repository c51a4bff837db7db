"""A public import path. The code is in ``pyramidsite.privacy.personal_data``."""

from pyramidsite.privacy.personal_data import forget

__all__ = ["forget"]

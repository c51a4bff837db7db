"""A public import path. The code is in ``pyramidsite.privacy.consent``."""

from pyramidsite.privacy.consent import OPTIONAL_COOKIES

__all__ = ["OPTIONAL_COOKIES"]

"""The site's own addresses, as people type and paste them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Final
from urllib.parse import urlsplit

from django.http import QueryDict
from django.urls import Resolver404, ResolverMatch, resolve
from django.utils.encoding import escape_uri_path

# The host is not checked: a deal or a day is the same on every installation.
LINK: Final = re.compile(r"(?:https?://)?[\w.:\[\]-]*(/[\w/-]+(?:\?[\w=&%/-]*)?)", re.IGNORECASE)
MAX_PASTED: Final = 500


@dataclass(frozen=True, slots=True)
class Address:
    path: str
    route: ResolverMatch
    query: QueryDict


def read_address(typed: str) -> Address | None:
    """The page that a path means, in any letter case and with or without its closing slash."""
    parts = urlsplit("/" + typed.lstrip("/"))
    path = parts.path.rstrip("/") + "/"
    for candidate in (path, path.rstrip("/")):
        with suppress(Resolver404):
            route = resolve(candidate.lower())
            # What a route captures keeps its case, as a result's id must.
            captured = route.captured_kwargs.values()  # type: ignore[attr-defined]
            words = [w if w.lower() in captured else w.lower() for w in candidate.split("/")]
            path = "/".join(words)
            return Address(escape_uri_path(path), resolve(path), QueryDict(parts.query))
    return None


def find_link(text: str) -> Address | None:
    """The first link to one of our pages, which may come with the message that it was shared in."""
    return next(filter(None, map(read_address, LINK.findall(text[:MAX_PASTED]))), None)

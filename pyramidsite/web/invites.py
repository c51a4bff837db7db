"""The ways into a room: its code, its link and its QR code."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from typing import Final
from urllib.parse import urlsplit
from uuid import UUID

import segno
from django.urls import reverse

from pyramidsite.limit import Limit
from pyramidsite.web.addresses import find_link
from pyramidsite.web.ratelimit import READS
from pyramidsite.web.request import SiteRequest

LOOPBACK: Final = {"localhost", "127.0.0.1", "::1"}


@dataclass(frozen=True, slots=True)
class Handout:
    """A link for somebody to copy or scan."""

    link: str

    @property
    def only_this_computer(self) -> bool:
        return urlsplit(self.link).hostname in LOOPBACK

    def qr_code(self) -> bytes:
        svg = BytesIO()
        segno.make_qr(self.link, error="m").save(svg, kind="svg", light="white", omitsize=True)
        return svg.getvalue()

    @property
    def qr_data_url(self) -> str:
        """For a link that is a secret, which an image's address would have to repeat."""
        return f"data:image/svg+xml;base64,{b64encode(self.qr_code()).decode()}"


@dataclass(frozen=True, slots=True)
class Invite:
    id: UUID
    code: str
    site_url: str
    namespace: str  # of the routes ``index``, where a code is typed, and ``room``

    @property
    def link(self) -> str:
        return self.site_url + reverse(f"{self.namespace}:room", args=[self.code])

    @property
    def address(self) -> str:
        """What to type on a phone."""
        return urlsplit(self.site_url).netloc + reverse(f"{self.namespace}:index").rstrip("/")

    @property
    def only_this_computer(self) -> bool:
        return Handout(self.link).only_this_computer

    def qr_code(self) -> bytes:
        return Handout(self.link).qr_code()


def code_in(typed: str) -> str:
    """What was typed for a room's code, or the code in a pasted link."""
    link = find_link(typed)
    return link.route.kwargs.get("code", "") if link else typed


def code_guesses(bucket: str, is_in: Callable[[UUID, str], bool]) -> Limit:
    """The limit on wrong codes. ``is_in(player, code)`` says whether that room has that player.

    Those who are in a room are exempt, so a guesser cannot shut out others behind the same router.
    """

    def is_no_guess(request: SiteRequest) -> bool:
        assert request.resolver_match
        typed = request.POST.get("code", request.GET.get("code"))
        code = request.resolver_match.kwargs.get("code", typed)
        return code is None or is_in(request.player, code_in(code))

    return Limit(
        300,
        seconds=600,
        per_player=30,
        methods=(*READS, "POST"),
        misses_only=True,
        bucket=bucket,
        unless=is_no_guess,
    )

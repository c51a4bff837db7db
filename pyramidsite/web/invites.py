"""The ways into a room: its code, its link and its QR code."""

from dataclasses import dataclass
from io import BytesIO
from typing import Final
from urllib.parse import urlsplit
from uuid import UUID

import segno
from django.urls import reverse

LOOPBACK: Final = {"localhost", "127.0.0.1", "::1"}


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
        return urlsplit(self.site_url).hostname in LOOPBACK

    def qr_code(self) -> bytes:
        svg = BytesIO()
        segno.make_qr(self.link, error="m").save(svg, kind="svg", light="white", omitsize=True)
        return svg.getvalue()

import pytest

from tests.partygame import table
from tests.support.browsers import play_as

# Not a mobile viewport, which would grow to fit whatever overflows and so hide it.
NARROW = {"viewport": {"width": 320, "height": 568}, "has_touch": True}


@pytest.fixture
def visitor(new_page, site):
    """Opens pages. A console error, or a request that leaves our origin, fails the test."""
    faults = []

    def hear(message):
        # Chromium logs an error page's own status.
        own_status = "status of 4" in message.text and message.location["url"] == message.page.url
        if message.type == "error" and not own_status:
            faults.append(f"{message.page.url}: {message.text}")

    def watch(request):
        if not request.url.startswith((f"{site.url}/", "data:")):
            faults.append(request.url)

    def make(name=None, device=NARROW, **options):
        page = new_page(device, **options)
        page.context.on("console", hear)
        page.context.on("request", watch)
        if name:
            play_as(page, site, table.browser(name))
        return page

    yield make
    assert faults == []

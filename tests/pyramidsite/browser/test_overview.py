from datetime import timedelta
from uuid import uuid4

from axe_playwright_python.sync_playwright import Axe
from django.contrib.auth.models import User
from django.test import Client
from playwright.sync_api import expect

from pyramidsite.core.dates import today
from pyramidsite.models import DailyCount
from pyramidsite.monitoring import errors


def test_the_overview_fits_a_small_phone(visitor, site):
    for back in range(1, 30):
        for name in ("players", "games", "wins", "parties"):
            day, count = today() - timedelta(days=back), (back * len(name) * 37) % 50 * 500
            DailyCount.objects.update_or_create(day=day, name=name, defaults={"count": count})
    errors.store(errors.Error("solitaire:tap", "KeyError", "File " + "long/" * 40), 3)
    client = Client()
    client.force_login(User.objects.create_superuser(uuid4().hex[:8]))
    page = visitor()
    session = {"name": "sessionid", "value": client.cookies["sessionid"].value, "url": site.url}
    page.context.add_cookies([session])
    page.goto("/admin/")
    expect(page.locator(".overview svg").first.locator("rect")).to_have_count(30)
    page.get_by_text("Day by day").tap()
    page.get_by_text("KeyError").first.tap()
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    found = Axe().run(page, context=".overview")
    assert found.violations_count == 0, found.generate_report()

import re

from playwright.sync_api import expect


def test_the_countdown_ignores_a_wrong_clock_and_fetches_the_next_deal_at_zero(visitor):
    page = visitor()
    page.clock.install(time="2001-01-01T23:59:00")

    def ninety_minutes_left(route):
        html = re.sub(r'data-seconds="[^"]*"', 'data-seconds="5400"', route.fetch().text())
        route.fulfill(body=html, content_type="text/html")

    page.route("**/", ninety_minutes_left)
    page.goto("/")
    timer = page.get_by_role("timer")
    page.clock.fast_forward("01:00:00")
    expect(timer).to_have_text(re.compile(r"^2\d:\d\d$"))
    with page.expect_request(lambda request: "hx-request" in request.headers):
        page.clock.fast_forward("30:00")
    expect(timer).to_have_text(re.compile(r"^1:2\d:\d\d$"))

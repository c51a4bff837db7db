"""The home-screen icons: the logo, with the margin that a launcher may crop."""

import pytest

from tests.support.servers import ROOT

IMAGES = ROOT / "static" / "img"
STYLE = """
    body { margin: 0; }
    svg { position: fixed; inset: 13.7%; width: 72.6%; height: 72.6%; }
"""


@pytest.mark.parametrize("size", [192, 512])
def test_draw_the_icon(browser, size):
    with browser.new_context(viewport={"width": size, "height": size}) as context:
        page = context.new_page()
        page.set_content(f"<style>{STYLE}</style>{(IMAGES / 'logo.svg').read_text()}")
        background = page.locator("rect").get_attribute("fill")
        page.add_style_tag(content=f"html {{ background: {background}; }}")
        page.screenshot(path=IMAGES / f"icon-{size}.png")

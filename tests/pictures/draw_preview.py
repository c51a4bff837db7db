"""The picture in a link preview: the home page's two pyramids, under the site's name."""

from tests.support.servers import ROOT

# Gradients and soft shadows are left out, because they make a PNG several times as heavy.
STYLE = """
    body > :not(main), main > :not(.hero), .games :is(h2, p, .button), .hero::before {
        display: none !important;
    }
    .hero { --w: 80px; height: 630px; padding-top: 24px; background: #1d1a42; }
    .hero h1 { margin: 0; font-size: 96px; line-height: 1.2; }
    .hero .lead { margin-top: 4px; font-size: 31px; line-height: 1.5; }
    .games { height: 440px; padding-top: 33px; gap: 96px; }
    .games::before, .table-talk q { box-shadow: none; }
    .games::after { background: #4b3a72; }
    .games .mound { filter: none; }
"""


def test_draw_the_link_preview(new_page):
    size = {"viewport": {"width": 1200, "height": 630}}
    page = new_page(size, color_scheme="dark", bypass_csp=True)
    page.goto("/")
    page.add_style_tag(content=STYLE)
    for selector, text in (("h1", "Pyramid"), (".lead", "The solitaire and the party game")):
        page.locator(f".hero {selector}").evaluate("(line, text) => line.textContent = text", text)
    page.screenshot(path=ROOT / "static" / "img" / "preview.png")

"""What axe cannot judge: text on overlapping cards or a gradient, and meaning without colour."""

import re
from base64 import b64encode
from itertools import combinations, product

import pytest

from tests.support.table import card, open_game

STATES = ("covered", "open", "selected", "partner", "hinted")
GREYS = """async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
    canvas.filter = "grayscale(1)";
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    return data.filter((_, index) => index % 4 === 0).join();
}"""
INK_PAPER_AND_DIMMING = """(cards) => cards.map((element) => {
    const [rank, card] = [element.firstChild, element].map((each) => getComputedStyle(each));
    return [rank.color, card.backgroundColor, rank.opacity, card.opacity, card.filter];
})"""
RESOLVE = """(name) => {
    // An unknown name would quietly give the colour of the text.
    if (!getComputedStyle(document.body).getPropertyValue(`--${name}`)) throw Error(`No --${name}`);
    document.body.style.outlineColor = `var(--${name})`;
    return getComputedStyle(document.body).outlineColor;
}"""


def contrast(*colours):
    """The WCAG ratio between two ``rgb()`` colours."""

    def luminance(colour):
        red, green, blue = (int(part) / 255 for part in re.findall(r"\d+", colour))
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (red, green, blue)
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.fixture(params=["light", "dark"])
def table(request, visitor, site):
    page = visitor(color_scheme=request.param)
    open_game(page, site, 1)
    return page


def test_card_states_differ_in_greyscale(table):
    box = card(table, "3C").bounding_box()
    around = {key: box[key] + (-10 if key in "xy" else 20) for key in box}

    def greys(state):
        card(table, "3C").evaluate("(card, state) => card.dataset.state = state", state)
        png = b64encode(table.screenshot(clip=around)).decode()
        return [*map(int, table.evaluate(GREYS, png).split(","))]

    pictures = {state: greys(state) for state in STATES}
    for one, other in combinations(STATES, 2):
        changed = [abs(a - b) > 40 for a, b in zip(pictures[one], pictures[other], strict=True)]
        assert sum(changed) / len(changed) > 0.05, (one, other)


def test_covered_ranks_and_text_on_the_sky_keep_their_contrast(table):
    covered = table.locator('[data-state="covered"]').evaluate_all(INK_PAPER_AND_DIMMING)
    assert len(covered) == 21
    for ink, paper, *dimming in covered:
        assert dimming == ["1", "1", "none"]
        assert contrast(ink, paper) >= 4.5
    for pair in product(("ink", "quiet", "link"), ("zenith", "sky", "horizon", "dune")):
        assert contrast(*(table.evaluate(RESOLVE, name) for name in pair)) >= 4.5, pair

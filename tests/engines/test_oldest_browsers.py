"""No style or script relies on what iOS 16, Firefox 115 or Chromium 108 lacks."""

import re

import pytest

from tests.support.servers import ROOT

NEW_CSS = re.compile(
    r"""light-dark\( | color-mix\( | \b(?:rgb|hsl)\(from | ok(?:lab|lch)\( | \b(?:round|mod)\(
    | :has\( | :popover-open | :user-(?:in)?valid | :dir\( | :nth-[\w-]+\([^)]*\ of\ | subgrid
    | (?<![\w-])mask(?:-[a-z]+)?: | \d r?lh\b | @(?:scope|starting-style|property)
    | @media[^{]*[<>] | @container[^{]*style\( | anchor-name | field-sizing""",
    re.VERBOSE,
)
NEW_JS = re.compile(
    r"""\.(?:toSorted|toReversed|toSpliced|groupBy|fromAsync|withResolvers|canParse|isWellFormed
    |checkVisibility|showPopover|togglePopover|union|intersection|difference|startViewTransition)\(
    | \.(?:role|aria[A-Z]\w+)\b | AbortSignal\.any | requestIdleCallback | \(\?<[=!]
    | :has\( | :popover-open""",
    re.VERBOSE,
)
FALLBACKS = {"popovers.js"}


def too_new(css):
    """What old browsers lack, nesting included, outside an ``@supports`` block."""
    found, around = [], []
    for text, brace in re.findall(r"([^{}]*)([{}])", re.sub(r"(?s)/\*.*?\*/", "", css)):
        if brace == "{":
            if around and not around[-1].startswith("@"):
                found.append("nesting")
            around.append(text.strip())
        if not any(rule.startswith("@supports") for rule in around):
            found += NEW_CSS.findall(text)
        if brace == "}":
            around.pop()
    return found


def faults(pattern, check):
    paths = [path for path in (ROOT / "static").rglob(pattern) if path.name not in FALLBACKS]
    assert paths
    return {path.name: found for path in paths if (found := check(path.read_text()))}


@pytest.mark.parametrize(
    ("css", "found"),
    [
        ("a { color: light-dark(red, blue); mask: none; }", ["light-dark(", "mask:"]),
        ("@media (width < 9rem) { a:has(b) { top: 0; } }", ["@media (width <", ":has("]),
        ("a { top: 0; b { top: 0; } }", ["nesting"]),
        ("@supports selector(:has(*)) { a:has(b) { -webkit-mask: none; } }", []),
    ],
)
def test_new_css_is_recognised(css, found):
    assert too_new(css) == found


def test_the_styles_ask_before_they_use_anything_new():
    assert faults("*.css", too_new) == {}


def test_the_scripts_use_nothing_new():
    assert faults("*.js", NEW_JS.findall) == {}

from dataclasses import dataclass

import pytest
from django.template import Context, Engine
from django.utils.safestring import SafeString


@dataclass(unsafe_hash=True)
class Box:
    value: object


@pytest.fixture
def engine():
    templates = {"part": "{{ it.value }}"}
    loader = ("django.template.loaders.locmem.Loader", templates)
    engine = Engine(
        loaders=[("django.template.loaders.cached.Loader", [loader])],
        builtins=["pyramidsite.templatetags.caching"],
    )
    engine.sources = templates
    return engine


def draw(engine, it):
    return engine.from_string('{% cached_include "part" it=it %}').render(Context({"it": it}))


def test_the_same_values_are_drawn_once(engine):
    assert draw(engine, Box("same")) == "same"
    engine.get_template("part").nodelist.clear()
    assert (draw(engine, Box("same")), draw(engine, Box("other"))) == ("same", "")


def test_values_that_are_only_equal_are_told_apart(engine):
    assert [draw(engine, Box(value)) for value in (1, True, 1.0)] == ["1", "True", "1.0"]


def test_safe_text_does_not_vouch_for_the_same_text_typed(engine):
    assert [draw(engine, Box(text)) for text in (SafeString("<b>"), "<b>")] == ["<b>", "&lt;b&gt;"]


def test_a_value_changed_in_place_is_drawn_afresh(engine):
    box = Box([1])
    draw(engine, box)
    box.value.append(2)
    assert draw(engine, box) == "[1, 2]"


def test_an_edited_template_is_drawn_afresh(engine):
    draw(engine, Box(1))
    engine.sources["part"] = "edited"
    engine.template_loaders[0].reset()  # as runserver does
    assert draw(engine, Box(1)) == "edited"


def test_an_object_whose_changes_cannot_be_seen_is_refused(engine):
    with pytest.raises(TypeError):
        draw(engine, Box(object()))

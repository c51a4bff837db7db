from urllib.parse import unquote

from django.core.files.storage import storages

from pyramidsite.web.staticfiles import data_url
from tests.support.servers import ROOT


def test_a_drawing_cannot_break_out_of_its_css_string():
    svg = "<svg fill='#f00'>\n<text>50% \\ ♥)</text></svg>"
    payload = data_url(svg.encode()).partition(",")[2]
    assert not set(payload) & set("'\\\n#")
    assert unquote(payload) == svg


def test_a_collected_style_sheet_holds_its_drawings():
    storage = storages["staticfiles"]
    with storage.open(storage.stored_name("css/cards.css")) as file:
        css = file.read().decode()
    assert data_url((ROOT / "static/img/hearts.svg").read_bytes()) in css
    assert ".svg" not in css

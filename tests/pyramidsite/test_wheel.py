"""The wheel, installed outside the checkout, is the whole site."""

import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.partygame.browser.screens import join, look
from tests.support.browsers import button
from tests.support.servers import ROOT, new_database
from tests.support.table import card, expect_stat


@pytest.fixture
def installed(tmp_path):
    """The console script of a new environment, which borrows only our dependencies."""
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    environment = tmp_path / "environment"
    venv.create(environment)
    pip = (sys.executable, "-m", "pip", "--python", environment / "bin" / "python")
    wheel = next(tmp_path.glob("*.whl"))
    subprocess.run([*pip, "install", "--quiet", "--no-deps", "--no-index", wheel], check=True)
    # A folder named in a .pth file is searched, but its own .pth files are not: no checkout.
    packages = next(environment.glob("lib/*/site-packages"))
    Path(packages, "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    return environment / "bin" / "pyramidsite"


def test_the_installed_wheel_serves_both_games(installed, new_site, new_page, tmp_path):
    page = new_page()
    site = new_site(
        command=[installed], cwd=tmp_path, DATABASE_URL=new_database()[1], PYRAMID_DATA_DIR=tmp_path
    ).start()
    page.goto(f"{site.url}/solitaire/deal/1/")
    button(page, "START").tap()
    card(page, "AS").tap()
    card(page, "QH").tap()
    expect_stat(page, "left", 26)
    expect(card(page, "AH")).to_have_css("position", "relative")

    page.goto(f"{site.url}/party/")
    button(page, "Host a game").tap()
    code = page.locator("[data-room-code]").get_attribute("data-room-code")
    for name in ("Ann", "Bob"):
        phone = new_page()
        phone.goto(f"{site.url}/party/{code}/")
        join(phone, name)
    button(page, "Start game").tap()
    assert len(look(phone)) == 4
    assert "Traceback" not in site.output()

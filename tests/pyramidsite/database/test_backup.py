from zipfile import ZipFile

import pytest
import requests

from tests.support.servers import manage, new_database


@pytest.fixture(scope="module")
def backup(shared_site, tmp_path_factory):
    """A backup of a running site, and the browser of a player with a game in it."""
    browser = requests.Session()
    browser.get(f"{shared_site.url}/solitaire/")
    form = {"csrfmiddlewaretoken": browser.cookies["csrftoken"], "deal": 617}
    game_url = browser.post(f"{shared_site.url}/solitaire/start/", form).url
    browser.post(f"{game_url}tap/", form | {"tap": ["stock", "stock"], "version": 0})
    folder = tmp_path_factory.mktemp("my backups")
    assert manage("backup", folder, DATABASE_URL=shared_site.database_url).returncode == 0
    (file,) = folder.iterdir()
    return file, browser


def test_a_restored_site_elsewhere_knows_the_player_and_their_game(backup, new_site, data_dir):
    file, browser = backup
    elsewhere = {"DATABASE_URL": new_database()[1], "PYRAMID_DATA_DIR": data_dir}
    assert manage("restore", file, **elsewhere).returncode == 0

    refused = manage("restore", file, **elsewhere)
    assert "--replace" in refused.stderr
    assert manage("restore", "--replace", file, **elsewhere).returncode == 0

    page = browser.get(f"{new_site(**elsewhere).start().url}/solitaire/").text
    assert '"deal">617<' in page
    assert '"moves">2<' in page
    assert file.stat().st_mode & 0o077 == 0


def test_a_restore_that_fails_half_way_changes_nothing(backup, site, tmp_path):
    broken = tmp_path / "broken.zip"
    with ZipFile(backup[0]) as whole, ZipFile(broken, "w") as archive:
        archive.writestr("format", whole.read("format"))
        archive.writestr("database.sql", "SELECT 1/0;")
    result = manage("restore", "--replace", broken, DATABASE_URL=site.database_url)
    assert "division by zero" in result.stderr
    assert '"deal">617<' in backup[1].get(f"{site.url}/solitaire/").text


@pytest.mark.parametrize(("kept", "told"), [(0.5, "damaged"), (None, "No such file")])
def test_a_damaged_or_missing_file_gets_one_line(backup, site, tmp_path, kept, told):
    file = tmp_path / "backup.zip"
    if kept:
        whole = backup[0].read_bytes()
        file.write_bytes(whole[: int(len(whole) * kept)])
    result = manage("restore", "--replace", file, DATABASE_URL=site.database_url)
    (line,) = result.stderr.splitlines()
    assert told in line

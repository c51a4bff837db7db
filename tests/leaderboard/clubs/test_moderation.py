from django.test import Client

from leaderboard.models import BlockedWord, Decision
from tests.leaderboard.clubs.scenes import club_of, column, daily, read

ADMIN = "/admin/clubs/club/"


def test_a_blocked_word_hides_names_everywhere_until_it_is_unblocked(client, player, moderator):
    club = club_of("Turnip fans", Turnip=player)
    ending = daily(player, 60).get_absolute_url()
    moderator.post("/admin/leaderboard/blockedword/add/", {"word": "turnip"})
    for path in ("/", "/me/", "/clubs/", f"/clubs/join/{club.invitation}/", ending):
        text = client.get(path).text
        assert ("Hidden name" in text, "Turnip" in text) == (True, False), path
    assert "Turnip" not in str(read(client, club))
    assert "no longer allowed" in client.get(club.get_absolute_url()).text
    assert client.post(f"/clubs/{club.id}/name/", {"name": "7urnips"}).status_code == 422
    BlockedWord.objects.all().delete()
    assert column(read(client, club)["week"], "nickname") == [("Turnip",)]


def test_a_closed_club_says_so_at_every_door_until_it_is_reopened(client, club, moderator):
    def act(action):
        return moderator.post(
            ADMIN, {"action": action, "_selected_action": club.id}, follow=True
        ).text

    doors = [
        f"/clubs/{club.id}/",
        f"/clubs/join/{club.invitation}/",
        f"/api/v1/clubs/{club.api_key}",
    ]
    assert "Closed 1 club." in act("close")
    assert "Closed 0 clubs." in act("close")
    assert all("A moderator has closed this club" in client.get(door).text for door in doors)
    assert Client().post(doors[1], {"nickname": "Cat"}).status_code == 404
    assert "The Office" not in client.get("/me/").text
    act("reopen")
    assert {client.get(door).status_code for door in doors} == {200}
    assert Decision.objects.filter(subject="The Office").count() == 2


def test_a_moderator_finds_a_club_by_its_name_a_nickname_or_a_link(club, player, moderator):
    club_of("Another", Cat=player)
    for term in ("office", "bob", f"https://example.org/clubs/join/{club.invitation}/"):
        assert list(moderator.get(ADMIN, {"q": term}).context["cl"].result_list) == [club]
    assert "Ann, Bob" in moderator.get(f"{ADMIN}{club.id}/change/").text
    assert "Members in all: 3" in moderator.get("/admin/").text

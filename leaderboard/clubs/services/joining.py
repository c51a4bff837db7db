"""What anybody can do: make a club, join one, change their nickname in it and leave it."""

from uuid import UUID

from django.db import transaction

from leaderboard.clubs.models import Club, Member
from leaderboard.clubs.rules import MAX_CLUBS, MAX_MEMBERS, Refused
from leaderboard.clubs.services import finding, names
from leaderboard.clubs.services.locks import lock_club
from pyramidsite.core.tokens import read_token
from pyramidsite.database.locks import lock_player
from pyramidsite.monitoring import counts


@transaction.atomic
def create(player: UUID, typed_name: str, typed_nickname: str) -> Club:
    """Or the player's own club of that name, so that a form sent twice makes one."""
    lock_player(player)
    name, nickname = names.club_name(typed_name), names.member_name(typed_nickname)
    theirs = Club.objects.open().filter(members__player=player, members__is_owner=True)
    if club := theirs.filter(name=name).first():
        return club
    _check_room_for_a_club(player)
    club = Club.objects.create(name=name)
    club.members.create(player=player, nickname=nickname, is_owner=True)
    counts.add("clubs")
    return club


@transaction.atomic
def join(player: UUID, invitation: str, typed_nickname: str) -> Club:
    """A second time, it changes nothing."""
    lock_club(player, invitation)
    club = finding.by_invitation(invitation)
    members = list(club.members.all())
    if not any(member.player == player for member in members):
        check_may_join(player, club, members)
        club.members.create(player=player, nickname=names.member_name(typed_nickname, members))
    return club


def check_may_join(player: UUID, club: Club, members: list[Member]) -> None:
    if club.removals.filter(player=player).exists():
        raise Refused("The owner has removed you from this club. Only a new link lets you back.")
    if len(members) >= MAX_MEMBERS:
        raise Refused(f"This club is full. It holds {MAX_MEMBERS} members.")
    _check_room_for_a_club(player)


@transaction.atomic
def change_nickname(player: UUID, club_id: str, typed: str) -> None:
    lock_club(player, club_id)
    member = finding.membership(player, club_id)
    member.nickname = names.member_name(typed, member.club.members.exclude(id=member.id))
    member.save(update_fields=["nickname"])


@transaction.atomic
def leave(player: UUID, club_id: str) -> None:
    """An owner's club passes to whoever has been in it longest, and goes with its last member."""
    lock_club(player, club_id)
    member = Member.objects.filter(player=player, club=read_token(club_id)).first()
    if member is None:
        return
    member.delete()
    heir = member.club.members.first()
    if heir is None:
        member.club.delete()
    elif member.is_owner:
        heir.is_owner = True
        heir.save(update_fields=["is_owner"])


def _check_room_for_a_club(player: UUID) -> None:
    if Club.objects.open().filter(members__player=player).count() >= MAX_CLUBS:
        raise Refused(f"You can be in {MAX_CLUBS} clubs at most. Leave one first.")

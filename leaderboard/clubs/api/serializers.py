from datetime import timedelta
from typing import Any

from rest_framework import serializers

from leaderboard.clubs.rules import Status
from leaderboard.clubs.services.standings import DayRow
from solitaire.api.fields import DealField


class ClubRowSerializer(serializers.Serializer[Any]):
    place = serializers.IntegerField(help_text="Equals share one.")
    member = serializers.CharField(
        source="member.id", help_text="Stable, and means nothing outside the club."
    )
    nickname = serializers.CharField(source="member.nickname")
    points = serializers.IntegerField()


class ClubResultSerializer(ClubRowSerializer):
    status = serializers.ChoiceField([each.value for each in Status], source="attempt.status")
    seconds = serializers.SerializerMethodField(help_text="Rounded down. Null unless it is won.")
    moves = serializers.IntegerField(source="attempt.moves", allow_null=True)
    hints = serializers.IntegerField(source="attempt.hints", allow_null=True)
    undos = serializers.IntegerField(source="attempt.undos", allow_null=True)
    left = serializers.IntegerField(
        source="attempt.left", help_text="The fewest cards that the pyramid has had."
    )

    def get_seconds(self, row: DayRow) -> int | None:
        return None if row.attempt.time is None else row.attempt.time // timedelta(seconds=1)


class ClubWeekSerializer(ClubRowSerializer):
    streak = serializers.IntegerField(help_text="Daily deals won in a row, up to that day.")


class ClubSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(source="club.name")
    date = serializers.DateField(source="day")
    deal = DealField()
    results = ClubResultSerializer(many=True, help_text="Those who played, best first.")
    week = ClubWeekSerializer(many=True, help_text="From Monday up to that day, best first.")
    champions = serializers.ListField(
        child=serializers.CharField(), help_text="The nicknames of last week's winners."
    )

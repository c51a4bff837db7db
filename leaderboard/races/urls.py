from django.urls import path

from leaderboard.races.views import room, start
from pyramidsite.web import live

app_name = "race"

urlpatterns = [
    path("", start.index, name="index"),
    path("host/", start.host, name="host"),
    # An open page goes by the room's id, which cannot be guessed.
    path("rooms/<uuid:race_id>/", room.fragment, {"part": "phone_screen"}, name="phone_screen"),
    path("rooms/<uuid:race_id>/tv/", room.fragment, {"part": "tv_screen"}, name="tv_screen"),
    path("rooms/<uuid:race_id>/strip/", room.fragment, {"part": "strip"}, name="strip"),
    path("rooms/<uuid:race_id>/qr.svg", room.qr_code, name="qr_code"),
    path("rooms/<uuid:room_id>/stream/", live.stream, name="stream"),
    path("rooms/<uuid:race_id>/<slug:action>/", room.act, name="act"),
    path("<code>/", start.page, {"tv": False}, name="room"),
    path("<code>/tv/", start.page, {"tv": True}, name="tv"),
]

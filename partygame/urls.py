from django.urls import path

from partygame.views import room, start
from pyramidsite.web import live

app_name = "party"

urlpatterns = [
    path("", start.index, name="index"),
    path("host/", start.host, name="host"),
    path("tv/", start.find_tv, name="find_tv"),
    # An open page goes by the room's id, which cannot be guessed and so needs no rate limit.
    path("rooms/<uuid:party_id>/", room.screen, {"device": "phone"}, name="phone_screen"),
    path("rooms/<uuid:party_id>/tv/", room.screen, {"device": "tv"}, name="tv_screen"),
    path("rooms/<uuid:party_id>/qr.svg", room.qr_code, name="qr_code"),
    path("rooms/<uuid:room_id>/stream/", live.stream, name="stream"),
    path("rooms/<uuid:party_id>/tap/", room.tap, name="tap"),
    path("<code>/", start.page, {"device": "phone"}, name="room"),
    path("<code>/tv/", start.page, {"device": "tv"}, name="tv"),
]

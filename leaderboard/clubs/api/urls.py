from django.urls import path

from leaderboard.clubs.api.views import ClubView

urlpatterns = [path("clubs/<str:key>/", ClubView.as_view(), name="club")]

from django.urls import path

from leaderboard.api.views import LeaderboardView, ResultView

urlpatterns = [
    path("leaderboard/", LeaderboardView.as_view(), name="leaderboard"),
    path("results/<str:result_id>/", ResultView.as_view(), name="result"),
]

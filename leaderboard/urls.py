from django.urls import path

from leaderboard.views import leaderboards, results, submit

app_name = "leaderboard"

urlpatterns = [
    path("leaderboard/", leaderboards.leaderboard, name="board"),
    path("leaderboard/<uuid:game_id>/submit/", submit.submit, name="submit"),
    path("leaderboard/<uuid:game_id>/share/", submit.share, name="share"),
    path("results/<str:result_id>/", results.result, name="result"),
    path("results/<str:result_id>/report/", results.report, name="report"),
]

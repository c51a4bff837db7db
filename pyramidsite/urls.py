from django.contrib import admin
from django.urls import include, path

from pyramidsite.pages.health import healthz
from pyramidsite.privacy.devices import trusts_cookie

urlpatterns = [
    path("", include("pyramidsite.pages.urls")),
    path("me/", include("pyramidsite.me.urls")),
    path("solitaire/", include("solitaire.urls")),
    path("race/", include("leaderboard.races.urls")),
    path("party/", include("partygame.urls")),
    path("clubs/", include("leaderboard.clubs.urls")),
    path("", include("leaderboard.urls")),
    path("api/", include("pyramidsite.api.urls")),
    path("admin/", admin.site.urls),
    path("healthz", trusts_cookie(healthz), name="healthz"),
]

handler400 = "pyramidsite.web.errors.bad_request"
handler403 = "pyramidsite.web.errors.forbidden"
handler404 = "pyramidsite.web.errors.not_found"
handler500 = "pyramidsite.web.errors.server_error"

from django.contrib import admin
from django.urls import include, path

from pyramidsite.pages.health import healthz

urlpatterns = [
    path("", include("pyramidsite.pages.urls")),
    path("solitaire/", include("solitaire.urls")),
    path("race/", include("leaderboard.races.urls")),
    path("party/", include("partygame.urls")),
    path("", include("leaderboard.urls")),
    path("api/", include("pyramidsite.api.urls")),
    path("admin/", admin.site.urls),
    path("healthz", healthz, name="healthz"),
]

handler400 = "pyramidsite.web.errors.bad_request"
handler403 = "pyramidsite.web.errors.forbidden"
handler404 = "pyramidsite.web.errors.not_found"
handler500 = "pyramidsite.web.errors.server_error"

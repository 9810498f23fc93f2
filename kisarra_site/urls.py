from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path

from kisarra_site import languages, views
from kisarra_site.monitoring.health import health
from kisarra_site.monitoring.metrics import metrics

admin.site.site_header = admin.site.site_title = "Kisarra admin"
# The admin's own log-in form has no rate limit.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]

handler400 = views.bad_request

urlpatterns = [
    path("", include("game.lobby.urls")),
    path("accounts/", include("game.accounts.urls")),
    path("accounts/", include("game.privacy.settings_urls")),
    path("matches/", include("game.play.urls")),
    path("watch/", include("game.replays.urls")),
    path("", include("game.progression.urls")),
    path("", include("game.campaign.urls")),
    path("", include("game.clubs.urls")),
    path("", include("game.editor.urls")),
    path("news/", include("game.news.urls")),
    path("chat/", include("game.chat.urls")),
    path("", include("game.devices.urls")),
    path("notices/", include("game.notices.urls")),
    path("accounts/data/", include("game.privacy.urls")),
    path("", include("game.api.urls")),
    path("admin/", admin.site.urls),
    path("language/", languages.choose, name="choose_language"),
    path("words/<slug:language>.js", languages.catalogue, name="script_catalogue"),
    path("healthz", health, name="health"),
    path("metrics", metrics, name="metrics"),
]

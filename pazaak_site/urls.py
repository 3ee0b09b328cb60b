from allauth.account.decorators import secure_admin_login
from django.contrib import admin
from django.urls import include, path

from game.features import url_patterns
from pazaak_site import health, installing, languages, manual, profile, views

# Otherwise the admin's own sign-in form would bypass allauth's lockout.
admin.site.login = secure_admin_login(admin.site.login)  # type: ignore[method-assign]
admin.site.site_header = admin.site.site_title = "Pazaak admin"
admin.site.enable_nav_sidebar = False
admin.site.index_title = "What would you like to do?"

handler400 = "pazaak_site.middleware.bad_request"
handler500 = "pazaak_site.middleware.server_error"

urlpatterns = [
    path("", views.home, name="home"),
    path("health/", health.health, name="health"),
    path("manifest.webmanifest", installing.manifest, name="manifest"),
    path("service-worker.js", installing.service_worker, name="service_worker"),
    path("offline/", installing.offline, name="offline"),
    path("language/", languages.choices, name="languages"),
    path("language/<slug:code>/", languages.choose, name="choose_language"),
    path("manual/", manual.manual, name="manual"),
    path("profile/", profile.profile, name="profile"),
    path("profile/data.json", profile.download, name="download_data"),
    *url_patterns(),
    path("accounts/", include("accounts.urls")),
    path("admin/", admin.site.urls),
]

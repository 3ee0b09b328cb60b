from django.urls import path

from pazaak_site.club import views

urlpatterns = [
    path("club/rules/", views.text_page, {"part": "rules"}, name="club_rules"),
    path("club/privacy/", views.text_page, {"part": "privacy"}, name="club_privacy"),
    path("club/logo/<slug:digest>.webp", views.logo, name="club_logo"),
    path("invitation/<slug:token>/", views.invitation, name="invitation"),
]

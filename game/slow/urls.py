from django.urls import path

from game.slow import views

urlpatterns = [
    path("online/slow/", views.overview, name="slow_matches"),
    path("online/slow/next/", views.next_match, name="next_slow_match"),
    path("match/<slug:code>/seen/", views.seen, name="slow_match_seen"),
]

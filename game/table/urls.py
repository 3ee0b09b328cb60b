from django.urls import path

from game.table import views

urlpatterns = [
    path("match/<slug:code>/", views.table, name="match"),
    path("match/<slug:code>/move/", views.move, name="move"),
    path("match/<slug:code>/quit/", views.quit_match, name="quit"),
    path("match/<slug:code>/restart/", views.restart, name="restart"),
]

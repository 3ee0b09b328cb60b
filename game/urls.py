from django.urls import path

from game.views import practice, table

urlpatterns = [
    path("play/", practice.play_now, name="play_now"),
    path("practice/", practice.set_up, name="practice"),
    path("match/<slug:code>/", table.table, name="match"),
    path("match/<slug:code>/move/", table.move, name="move"),
    path("match/<slug:code>/quit/", table.quit_match, name="quit"),
    path("match/<slug:code>/restart/", table.restart, name="restart"),
    path("match/<slug:code>/record.json", table.record, name="record"),
]

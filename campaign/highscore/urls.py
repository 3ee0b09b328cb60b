from django.urls import path

from campaign.highscore import views

urlpatterns = [
    path("highscore/", views.overview, name="highscore"),
    path("highscore/opponent/", views.opponent, name="highscore_opponent"),
    path("highscore/play/", views.play, name="highscore_play"),
    path("highscore/deck/", views.deck, name="highscore_deck"),
    path("highscore/retire/", views.retire, name="highscore_retire"),
    path("highscore/runs/<int:number>/", views.finished_run, name="highscore_run"),
]

from django.urls import path

from campaign.quests import views

urlpatterns = [
    path("quests/", views.overview, name="quests"),
    path("quests/<slug:slug>/", views.detail, name="quest"),
    path("quests/<slug:slug>/play-test/", views.play_test, name="quest_play_test"),
    path("medals/", views.medal_case, name="medals"),
    path("medals/<int:number>/", views.medal_case, name="medals_of"),
]

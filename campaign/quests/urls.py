from django.urls import path

from campaign.quests import suggestion_views, table_views, views

urlpatterns = [
    path("quests/", views.overview, name="quests"),
    path("quests/<slug:slug>/", views.detail, name="quest"),
    path("quests/<slug:slug>/play-test/", views.play_test, name="quest_play_test"),
    path("match/<slug:code>/take-back/", table_views.take_back, name="take_back"),
    path("match/<slug:code>/hints/", table_views.hints, name="hints"),
    path("match/<slug:code>/like/", table_views.like, name="like_quest"),
    path("suggestions/", suggestion_views.own, name="suggestions"),
    path("suggestions/new/", suggestion_views.new, name="suggest_quest"),
]

from django.urls import path

from game.puzzles import training_views, views

urlpatterns = [
    path("puzzles/", views.rated, name="puzzles"),
    path("puzzles/training/", views.overview, name="puzzle_overview"),
    path("puzzles/theme/<slug:theme>/", views.of_theme, name="puzzle_theme"),
    path("puzzles/streak/", views.streak, name="puzzle_streak"),
    path("puzzles/streak/begin/", views.begin_streak, name="begin_puzzle_streak"),
    path("puzzles/mistakes/", training_views.next_mistake, name="mistakes"),
    path("puzzles/mistakes/<int:number>/", training_views.own_mistake, name="mistake"),
    path("puzzles/guide/<int:number>/", training_views.from_the_guide, name="guide_position"),
    path("puzzle/<slug:code>/", views.one, name="puzzle"),
    path("puzzle/<slug:code>/flag/", views.flag, name="flag_puzzle"),
    path("profile/weaknesses/", training_views.weaknesses, name="weaknesses"),
]

from django.urls import path

from game.deck_panel import views

urlpatterns = [
    path("decks/", views.kept, name="named_decks"),
    path("decks/strength/", views.strength, name="deck_strength"),
]

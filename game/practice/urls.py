from django.urls import path

from game.practice import views

urlpatterns = [
    path("play/", views.play_now, name="play_now"),
    path("practice/", views.set_up, name="practice"),
    path("match/<slug:code>/coach/", views.advice, name="coach"),
    path("practice/strength/", views.strength, name="practice_strength"),
]

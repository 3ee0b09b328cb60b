from django.urls import path

from game.challenges import views

urlpatterns = [
    path("online/offer/", views.to_anyone, name="offer"),
    path("players/<str:name>/challenge/", views.to_member, name="challenge"),
    path("match/<slug:code>/challenge/", views.to_opponent, name="challenge_again"),
    path("challenges/<slug:code>/", views.page, name="challenge_page"),
    path("challenges/<slug:code>/accept/", views.accept, name="accept_challenge"),
    path("challenges/<slug:code>/decline/", views.decline, name="decline_challenge"),
    path("challenges/<slug:code>/block/", views.decline, {"blocks": True}, name="block_challenge"),
    path("challenges/<slug:code>/withdraw/", views.withdraw, name="withdraw_challenge"),
]

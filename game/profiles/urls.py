from django.urls import path

from game.profiles import views

urlpatterns = [
    path("players/", views.players, name="players"),
    path("players/<str:name>/", views.profile, name="player"),
    path("players/<str:name>/follow/", views.follow, name="follow"),
    path("players/<str:name>/unfollow/", views.unfollow, name="unfollow"),
    path("players/<str:name>/block/", views.block, name="block"),
    path("profile/unblock/<int:number>/", views.unblock, name="unblock"),
    path("profile/privacy/", views.privacy, name="privacy"),
]

from django.urls import path

from game.dares import views

urlpatterns = [
    path("match/<slug:code>/send/", views.make, name="make_dare"),
    path("beat/<slug:code>/", views.page, name="dare"),
]

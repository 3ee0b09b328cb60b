from django.urls import path

from game.review import views

urlpatterns = [
    path("match/<slug:code>/record.json", views.record, name="record"),
    path("match/<slug:code>/replay/", views.replay, name="replay"),
    path("match/<slug:code>/review/", views.review, name="review"),
    path("match/<slug:code>/try-again/", views.try_again, name="try_again"),
    path("replay/", views.upload, name="upload"),
    path("profile/form/", views.recent_form, name="profile_form"),
]

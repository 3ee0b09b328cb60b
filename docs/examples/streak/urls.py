from django.urls import path

from . import views

urlpatterns = [path("streak/", views.streak, name="streak")]

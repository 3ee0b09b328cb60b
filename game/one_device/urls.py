from django.urls import path

from game.one_device import views

urlpatterns = [
    path("online/one-device/", views.set_up, name="one_device"),
    path("match/<slug:code>/shared/", views.table, name="one_device_table"),
    path("match/<slug:code>/shared/look/", views.look, name="one_device_look"),
    path("match/<slug:code>/shared/move/", views.move, name="one_device_move"),
]

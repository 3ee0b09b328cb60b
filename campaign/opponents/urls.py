from django.urls import path

from campaign.opponents import views

urlpatterns = [
    path("portraits/<slug:digest>.webp", views.picture, name="picture"),
]

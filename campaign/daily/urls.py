from django.urls import path

from campaign.daily import views

urlpatterns = [
    path("daily/", views.today, name="daily"),
]

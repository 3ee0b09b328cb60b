from django.urls import path
from django.views.generic import RedirectView

from campaign.daily import views

urlpatterns = [
    path("daily/", views.today, name="daily"),
    path("daily/<slug:day>/puzzle/", views.puzzle, name="daily_puzzle"),
    path("today/", RedirectView.as_view(pattern_name="daily", query_string=True), name="today"),
]

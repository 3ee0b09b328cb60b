from django.urls import path

from game.jobs import views

urlpatterns = [
    path("jobs/<slug:code>/", views.job_page, name="job"),
]

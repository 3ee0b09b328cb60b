from django.urls import path

from campaign.rewards import views

urlpatterns = [
    path("medals/", views.medal_case, name="medals"),
    path("medals/<int:number>/", views.medal_case, name="medals_of"),
    path("rewards/", views.gallery, name="rewards"),
    path("rewards/use/", views.use, name="use_reward"),
]

from django.urls import path

from game.inbox import views

urlpatterns = [
    path("inbox/", views.inbox, name="inbox"),
    path("inbox/alerts/", views.alerts, name="alerts"),
    path("inbox/seen/", views.seen, name="notice_seen"),
    path("inbox/mail/", views.choose_mail, name="choose_mail"),
    path("inbox/stop/<slug:token>/", views.stop_mail, name="stop_mail"),
]

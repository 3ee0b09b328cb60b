from django.conf import settings
from django.urls import include, path

from accounts import views

urlpatterns = [
    path("", views.settings, name="settings"),
    path("preferences/", views.preferences, name="preferences"),
    path("name/", views.change_name, name="change_name"),
    path("delete/", views.delete_account, name="delete_account"),
    *([] if settings.MAIL_CONFIGURED else [path("password/reset/", views.reset_needs_mail)]),
    path("", include("allauth.account.urls")),
]

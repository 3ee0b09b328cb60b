from django.urls import include, path

from pazaak_site import urls

urlpatterns = [path("accounts/", include("allauth.account.urls")), *urls.urlpatterns]

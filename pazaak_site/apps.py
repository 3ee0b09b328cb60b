from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "pazaak_site"

    def ready(self) -> None:
        import_module("pazaak_site.mail")  # it registers its job

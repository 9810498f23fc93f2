from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "kisarra_site"

    def ready(self) -> None:
        import_module("kisarra_site.celery")

from importlib import import_module

from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in
from django.db.models.signals import post_migrate

from kisarra_site.schema import create_cache_table


class SiteConfig(AppConfig):
    name = "kisarra_site"

    def ready(self) -> None:
        import_module("kisarra_site.celery")
        post_migrate.connect(create_cache_table)
        user_logged_in.connect(import_module("game.accounts.session_cookie").note_renewal)

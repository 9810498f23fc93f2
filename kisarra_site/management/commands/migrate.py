from django.core.management.commands import migrate

from kisarra_site.management.site_command import SiteCommand


class Command(SiteCommand, migrate.Command):
    """Django's own, which would answer a wrong DATABASE_URL with a traceback."""

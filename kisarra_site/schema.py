"""The state of the database's tables."""

from django.apps import AppConfig
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


def is_migrated() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def create_cache_table(sender: AppConfig, using: str, **signal: object) -> None:
    """Does nothing unless the cache is in the database."""
    if sender.label == "accounts":
        call_command("createcachetable", database=using, verbosity=0)

from typing import Any

from django.db import migrations

from game.accounts.names import outline


def fill(apps: Any, schema_editor: Any) -> None:
    accounts = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    for pk, name in list(accounts.values_list("pk", "username")):
        accounts.filter(pk=pk).update(name_outline=outline(name))


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_name_outlines")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]

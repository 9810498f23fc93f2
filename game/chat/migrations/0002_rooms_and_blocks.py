from typing import Any

from django.db import migrations, models


def name_the_rooms(apps: Any, schema_editor: Any) -> None:
    for name in ("Message", "ReadMark"):
        apps.get_model("chat", name).objects.update(room=models.F("match"))


class Migration(migrations.Migration):
    dependencies = [("chat", "0001_initial")]

    operations = [
        migrations.AddField("message", "room", models.UUIDField(null=True)),
        migrations.AddField("readmark", "room", models.UUIDField(null=True)),
        migrations.AddField("mute", "blocks", models.BooleanField(default=False)),
        migrations.RunPython(name_the_rooms),
    ]

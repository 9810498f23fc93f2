from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("chat", "0002_rooms_and_blocks")]

    operations = [
        migrations.RemoveConstraint("message", "posted_once"),
        migrations.RemoveConstraint("readmark", "one_read_mark"),
        migrations.RemoveField("message", "match"),
        migrations.RemoveField("readmark", "match"),
        migrations.AlterField("message", "room", models.UUIDField(db_index=True)),
        migrations.AlterField("readmark", "room", models.UUIDField()),
        migrations.AlterField(
            "message", "seat", models.PositiveSmallIntegerField(blank=True, null=True)
        ),
        migrations.AddConstraint(
            "readmark", models.UniqueConstraint(fields=("room", "user"), name="one_read_mark")
        ),
    ]

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matches", "0012_practice_and_delayed_sight")]

    operations = [
        migrations.AddField(
            model_name="match",
            name="mission",
            field=models.CharField(blank=True, db_index=True, max_length=80),
        ),
        migrations.AddField(
            model_name="match",
            name="sealed_until",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.CreateModel(
            name="Attempt",
            fields=[
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="attempt",
                        serialize=False,
                        to="matches.match",
                    ),
                ),
                ("mission", models.JSONField()),
                ("progress", models.JSONField(null=True)),
                ("medal", models.PositiveSmallIntegerField(default=0)),
                ("score", models.BigIntegerField(default=0)),
                ("turns", models.PositiveIntegerField(default=0)),
                (
                    "ranked",
                    models.BooleanField(default=False, verbose_name="counts on a scoreboard"),
                ),
            ],
        ),
    ]

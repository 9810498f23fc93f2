import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="bonuses",
            field=models.BooleanField(default=False, verbose_name="quantum bonuses"),
        ),
        migrations.AddField(
            model_name="match",
            name="clock",
            field=models.JSONField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="match",
            name="cut_short",
            field=models.CharField(
                blank=True,
                choices=[("resignation", "Resignation"), ("organizer", "Organizer")],
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="finished_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="organizer",
            field=models.ForeignKey(
                blank=True,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="organized",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="match",
            name="rated",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="spectators",
            field=models.BooleanField(default=False, verbose_name="open to spectators"),
        ),
        migrations.AddField(
            model_name="match",
            name="turn_step",
            field=models.PositiveIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="seat",
            name="resigned",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="listed",
            field=models.BooleanField(default=False),
        ),
        migrations.RunSQL("UPDATE matches_match SET turn_step = step", migrations.RunSQL.noop),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0004_orders_by_bot"),
    ]

    operations = [
        migrations.AddField(
            model_name="step",
            name="computed_seconds",
            field=models.FloatField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="step",
            name="queued_seconds",
            field=models.FloatField(blank=True, null=True),
        ),
        migrations.AlterField(
            model_name="match",
            name="stepped_at",
            field=models.DateTimeField(auto_now_add=True, db_index=True),
        ),
    ]

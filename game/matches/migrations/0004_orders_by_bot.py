from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0003_clocks_and_organizers"),
    ]

    operations = [
        migrations.AddField(
            model_name="orders",
            name="by_bot",
            field=models.BooleanField(default=False),
        ),
    ]

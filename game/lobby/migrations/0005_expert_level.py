from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("lobby", "0004_refer_to_people"),
    ]

    operations = [
        migrations.AlterField(
            model_name="chair",
            name="bot_level",
            field=models.CharField(
                blank=True,
                choices=[
                    ("easy", "Easy"),
                    ("normal", "Normal"),
                    ("hard", "Hard"),
                    ("expert", "Expert"),
                ],
                max_length=10,
            ),
        ),
    ]

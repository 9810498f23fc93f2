from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0010_interruptions_as_facts"),
    ]

    operations = [
        migrations.AlterField(
            model_name="seat",
            name="bot_level",
            field=models.CharField(
                blank=True,
                choices=[
                    ("easy", "Easy"),
                    ("normal", "Normal"),
                    ("hard", "Hard"),
                    ("expert", "Expert"),
                    ("sparring", "Sparring"),
                ],
                max_length=10,
            ),
        ),
    ]

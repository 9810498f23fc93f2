from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_tokens"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="name_outline",
            field=models.TextField(db_index=True, default="", editable=False),
        ),
    ]

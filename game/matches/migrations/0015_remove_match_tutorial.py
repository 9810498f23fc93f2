from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("matches", "0014_tutorials_as_missions")]

    operations = [migrations.RemoveField(model_name="match", name="tutorial")]

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("matches", "0008_redactions")]

    operations = [migrations.RenameField("match", "stirred_at", "last_active_at")]

"""The Celery application."""

import os
import sys

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kisarra_site.settings")

# Celery puts the working directory first on the path, where any folder named `game` would win.
_path = list(sys.path)
app = Celery("kisarra")
sys.path[:] = _path

app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()

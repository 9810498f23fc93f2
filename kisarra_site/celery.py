"""The Celery application."""

import os
import sys

from celery import Celery, signals

from kisarra_site import logs

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kisarra_site.settings")

# Celery puts the working directory first on the path, where any folder named `game` would win.
_path = list(sys.path)
app = Celery("kisarra")
sys.path[:] = _path

app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()

signals.task_prerun.connect(logs.note_task)
signals.task_postrun.connect(logs.forget_task)
# With any receiver here, Celery leaves the logging as the settings have it.
signals.setup_logging.connect(lambda **signal: None, weak=False)

"""The Django project: settings, URLs, the ASGI and Celery apps, and the command."""

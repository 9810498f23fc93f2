"""The whole site in one process: web server, Celery worker, beat and channel layer."""

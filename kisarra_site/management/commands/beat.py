from typing import Any

from kisarra_site.celery import app
from kisarra_site.management.site_command import ProductionCommand


class Command(ProductionCommand):
    help = "Runs Celery's beat, which queues the sweeps and tends the clocks. A site needs one."

    def handle(self, *args: Any, **options: Any) -> None:
        app.Beat(scheduler="celery.beat:Scheduler", quiet=True).run()

from celery import shared_task

from game.devices.services import alerts


@shared_task(name=alerts.DELIVER)
def deliver(alert_id: str) -> None:
    alerts.deliver(int(alert_id))


@shared_task(name="devices.sweep")
def sweep() -> None:
    alerts.sweep()

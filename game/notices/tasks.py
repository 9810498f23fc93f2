from uuid import UUID

from celery import shared_task

from game.notices import alerts, selectors, services


@shared_task(name=services.REMIND)
def remind(match_id: str) -> None:
    if selectors.anybody_is_told(UUID(match_id)):
        services.send_due(UUID(match_id))
        alerts.raise_due(UUID(match_id))


@shared_task(name=services.SWEEP)
def sweep() -> None:
    services.withdraw_outdated()
    services.send_due()
    alerts.raise_due()
    services.forget_past_turns()

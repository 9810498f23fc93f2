from celery import shared_task

from game.privacy import downloads, redactions, services


@shared_task(name="privacy.clean_up")
def clean_up() -> None:
    services.clean_up()


@shared_task(name=downloads.BUILD)
def build_download(download_id: str) -> None:
    downloads.build(int(download_id))


@shared_task(name="privacy.sweep")
def sweep() -> None:
    downloads.sweep()


@shared_task(name=redactions.REDACT)
def redact(redaction_id: str) -> None:
    redactions.carry_out(int(redaction_id))

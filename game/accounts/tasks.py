from celery import shared_task

from game.accounts import mail


@shared_task(name=mail.SEND_MAIL)
def send_mail(address: str, subject: str, body: str) -> None:
    mail.send(address, subject, body)

from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "game.notices"

    def ready(self) -> None:
        from game.accounts.signals import account_erased
        from game.matches.signals import turn_opened
        from game.notices import services

        turn_opened.connect(services.queue_reminders)
        account_erased.connect(services.forget_reminders)

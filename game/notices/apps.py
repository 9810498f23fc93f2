from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "game.notices"

    def ready(self) -> None:
        from game.matches.signals import turn_opened
        from game.notices import services

        turn_opened.connect(services.queue_reminders)

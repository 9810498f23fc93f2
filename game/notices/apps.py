from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "game.notices"

    def ready(self) -> None:
        from game.devices.services.alerts import register
        from game.matches.signals import turn_opened
        from game.notices import alerts, services

        turn_opened.connect(services.queue_reminders)
        register("turn", alerts.word_turn)
        register("deadline", alerts.word_deadline)

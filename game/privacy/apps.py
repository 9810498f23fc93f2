from django.apps import AppConfig


class PrivacyConfig(AppConfig):
    name = "game.privacy"

    def ready(self) -> None:
        from game.matches.signals import match_finished
        from game.privacy import redactions

        match_finished.connect(redactions.queue_due)

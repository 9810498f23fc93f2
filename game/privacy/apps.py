from django.apps import AppConfig


class PrivacyConfig(AppConfig):
    name = "game.privacy"

    def ready(self) -> None:
        from game.accounts.signals import account_erased
        from game.matches.signals import match_finished
        from game.privacy import downloads, redactions

        account_erased.connect(downloads.forget_account)
        match_finished.connect(redactions.queue_due)

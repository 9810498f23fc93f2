from django.apps import AppConfig


class PrivacyConfig(AppConfig):
    name = "game.privacy"

    def ready(self) -> None:
        from game.accounts.signals import account_erased
        from game.privacy import downloads

        account_erased.connect(downloads.forget_account)

from django.apps import AppConfig
from django.db.models.signals import post_save


class AccountsConfig(AppConfig):
    name = "game.accounts"

    def ready(self) -> None:
        from game.accounts.models import User
        from game.accounts.tokens import revoke_on_new_password

        post_save.connect(revoke_on_new_password, sender=User)

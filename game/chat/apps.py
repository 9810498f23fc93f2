from django.apps import AppConfig


class ChatConfig(AppConfig):
    name = "game.chat"

    def ready(self) -> None:
        from game.accounts.signals import guest_adopted
        from game.chat.services import ownership

        guest_adopted.connect(ownership.move_guest_chat)

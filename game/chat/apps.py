from django.apps import AppConfig


class ChatConfig(AppConfig):
    name = "game.chat"

    def ready(self) -> None:
        from game.accounts.signals import guest_adopted
        from game.chat import alerts, rooms
        from game.chat.services import ownership
        from game.devices.services.alerts import register
        from game.matches.models import Match

        rooms.register(Match, rooms.people_in_match)
        guest_adopted.connect(ownership.move_guest_chat)
        register("whisper", alerts.word_whisper)

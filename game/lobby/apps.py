from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "game.lobby"

    def ready(self) -> None:
        from game.accounts.signals import guest_adopted
        from game.lobby.services.seating import move_guest_chairs

        guest_adopted.connect(move_guest_chairs)

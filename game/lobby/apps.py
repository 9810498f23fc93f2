from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "game.lobby"

    def ready(self) -> None:
        from game.accounts.signals import adoption_begun
        from game.lobby.services.seating import move_guest_chairs

        adoption_begun.connect(move_guest_chairs)

from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "game.lobby"

    def ready(self) -> None:
        from game.accounts.signals import account_changed, account_suspended, adoption_begun
        from game.lobby.services.seating import move_guest_chairs
        from game.lobby.services.tables import announce_name, withdraw

        adoption_begun.connect(move_guest_chairs)
        account_suspended.connect(withdraw)
        account_changed.connect(announce_name)

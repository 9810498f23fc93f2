from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "game.lobby"

    def ready(self) -> None:
        from game.accounts.signals import account_changed, account_suspended, adoption_begun
        from game.chat import rooms
        from game.devices.services.alerts import register
        from game.lobby import alerts
        from game.lobby.models import Table
        from game.lobby.selectors import people_at
        from game.lobby.services import ownership, searching
        from game.lobby.services.seating import move_guest_chairs
        from game.lobby.services.tables import announce_name, withdraw

        adoption_begun.connect(move_guest_chairs)
        account_suspended.connect(withdraw)
        account_changed.connect(announce_name)
        adoption_begun.connect(ownership.move_guest_choices)
        account_suspended.connect(searching.stop)
        rooms.register(Table, people_at)
        register("invitation", alerts.word_invitation)
        register("offer", alerts.word_offer)

from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "game.matches"

    def ready(self) -> None:
        from game.accounts.signals import account_changed, guest_adopted
        from game.matches.services.ownership import announce_name, move_guest_seats

        guest_adopted.connect(move_guest_seats)
        account_changed.connect(announce_name)

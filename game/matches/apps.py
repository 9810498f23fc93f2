from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "game.matches"

    def ready(self) -> None:
        from game.accounts.signals import guest_adopted
        from game.matches.services.seats import move_guest_seats

        guest_adopted.connect(move_guest_seats)

from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "game.clubs"
    verbose_name = "Clubs and competitions"

    def ready(self) -> None:
        from game.accounts.signals import account_suspended, adoption_begun
        from game.chat import rooms
        from game.clubs import alerts
        from game.clubs.models import Club
        from game.clubs.selectors.clubs import members_of
        from game.clubs.services import ownership, rounds
        from game.devices.services.alerts import register
        from game.matches.signals import match_finished

        adoption_begun.connect(ownership.move_guest)
        account_suspended.connect(ownership.pass_on_clubs)
        match_finished.connect(rounds.hear_of_result)
        rooms.register(Club, members_of)
        register("round", alerts.word_round)

from django.apps import AppConfig


class ProgressionConfig(AppConfig):
    name = "game.progression"
    verbose_name = "Qubits and ratings"

    def ready(self) -> None:
        from game.accounts.signals import account_erased, guest_adopted
        from game.matches.signals import match_finished, rating_conceded
        from game.progression.services.adoption import move_guest_qubits
        from game.progression.services.ledger import forget_reasons
        from game.progression.services.rating import concede
        from game.progression.services.settling import await_settlement

        match_finished.connect(await_settlement)
        rating_conceded.connect(concede)
        guest_adopted.connect(move_guest_qubits)
        account_erased.connect(forget_reasons)

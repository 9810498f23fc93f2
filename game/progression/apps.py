from django.apps import AppConfig


class ProgressionConfig(AppConfig):
    name = "game.progression"
    verbose_name = "Qubits and ratings"

    def ready(self) -> None:
        from game.accounts.signals import guest_adopted
        from game.matches.signals import match_finished
        from game.progression.services.adoption import move_guest_qubits
        from game.progression.services.settling import await_settlement

        match_finished.connect(await_settlement)
        guest_adopted.connect(move_guest_qubits)

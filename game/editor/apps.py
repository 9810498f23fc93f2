from django.apps import AppConfig


class EditorConfig(AppConfig):
    name = "game.editor"
    verbose_name = "Players' maps and missions"

    def ready(self) -> None:
        from game.accounts.signals import guest_adopted
        from game.editor.services.ownership import move_guest

        guest_adopted.connect(move_guest)

from django.apps import AppConfig


class ReplaysConfig(AppConfig):
    name = "game.replays"

    def ready(self) -> None:
        from game.matches.signals import match_finished
        from game.replays.services.debriefing import await_debrief

        match_finished.connect(await_debrief)

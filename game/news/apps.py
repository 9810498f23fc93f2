from django.apps import AppConfig


class NewsConfig(AppConfig):
    name = "game.news"

    def ready(self) -> None:
        from game.matches.signals import match_finished, step_stored
        from game.news import services
        from game.progression.signals import match_settled

        step_stored.connect(services.follow)
        match_finished.connect(services.follow)
        match_settled.connect(services.post_bulletins)

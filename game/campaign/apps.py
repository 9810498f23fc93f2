from django.apps import AppConfig


class CampaignConfig(AppConfig):
    name = "game.campaign"
    verbose_name = "Campaign and daily challenge"

    def ready(self) -> None:
        from game.accounts.signals import guest_adopted
        from game.campaign.services.daily import keep_first_attempts
        from game.campaign.services.missions import pay_medals
        from game.matches.signals import match_finished

        match_finished.connect(pay_medals)
        # After `matches` has moved the guest's seats.
        guest_adopted.connect(keep_first_attempts)

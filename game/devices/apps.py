from django.apps import AppConfig


class DevicesConfig(AppConfig):
    name = "game.devices"

    def ready(self) -> None:
        from django.contrib.auth.signals import user_logged_out

        from game.accounts.signals import guest_adopted
        from game.devices import cookie
        from game.devices.services import devices

        guest_adopted.connect(devices.move_guest)
        user_logged_out.connect(cookie.forget_this_device)

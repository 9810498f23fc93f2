"""The ASGI application: pages and files over HTTP, and change signals over WebSockets."""

import os

import django
from channels.routing import ProtocolTypeRouter
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kisarra_site.settings")
django.setup(set_prefix=False)

# These need the apps loaded.
from game.api.waiting import LongPolling  # noqa: E402
from kisarra_site.handler import ThreadedHandler  # noqa: E402
from kisarra_site.sockets import sockets  # noqa: E402
from kisarra_site.static_files import StaticFiles  # noqa: E402

_pages = LongPolling(ThreadedHandler(settings.REQUESTS_AT_ONCE))
application = ProtocolTypeRouter({"http": StaticFiles(_pages), "websocket": sockets})

"""The ASGI application: pages over HTTP, and change signals over WebSockets."""

import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kisarra_site.settings")
_pages = get_asgi_application()

# Both need the apps loaded.
from game.api.waiting import LongPolling  # noqa: E402
from kisarra_site.sockets import sockets  # noqa: E402

application = ProtocolTypeRouter({"http": LongPolling(_pages), "websocket": sockets})

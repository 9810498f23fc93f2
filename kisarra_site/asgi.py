"""The ASGI application: pages over HTTP, and change signals over WebSockets."""

import os

from channels.routing import ProtocolTypeRouter
from django.conf import settings
from django.core.asgi import get_asgi_application

from kisarra_site.production.admission import Application, at_most

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kisarra_site.settings")
_pages: Application = get_asgi_application()
if settings.REQUESTS_AT_ONCE:
    _pages = at_most(settings.REQUESTS_AT_ONCE, _pages)

# Both need the apps loaded.
from game.api.waiting import LongPolling  # noqa: E402
from kisarra_site.sockets import sockets  # noqa: E402

application = ProtocolTypeRouter({"http": LongPolling(_pages), "websocket": sockets})

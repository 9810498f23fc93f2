"""The ASGI application: pages over HTTP, and change signals over WebSockets."""

import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kisarra_site.settings")
_pages = get_asgi_application()

from kisarra_site.sockets import sockets  # noqa: E402 (consumers need the apps loaded)

application = ProtocolTypeRouter({"http": _pages, "websocket": sockets})

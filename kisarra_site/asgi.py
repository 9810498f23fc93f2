"""The ASGI application: pages and files over HTTP, and change signals over WebSockets."""

import os

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

from kisarra_site.request_threads import sharing_a_thread

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kisarra_site.settings")
_pages = sharing_a_thread(get_asgi_application())

# These need the apps loaded.
from kisarra_site.sockets import sockets  # noqa: E402
from kisarra_site.static_files import with_static_files  # noqa: E402

application = ProtocolTypeRouter({"http": with_static_files(_pages), "websocket": sockets})

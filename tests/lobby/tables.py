"""Opening a table and acting at it, as its pages do."""

from game.lobby.models import Chair
from tests.players import text_of

HTMX = {"HX-Request": "true"}


def open_table(host, seats=2, **fields):
    return host.post("/tables/new/", {"name": "Duel", "seats": seats} | fields).url


def act(client, table, action, **fields):
    return text_of(client.post(f"{table}{action}/", fields, follow=True))


def sitting():
    return [str(chair) for chair in Chair.objects.all()]

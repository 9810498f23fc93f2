"""An author's hands on the editor's routes."""

import json
from uuid import uuid4

from django.core.files.uploadedfile import SimpleUploadedFile

from game.editor.models import Work
from game.editor.services.works import document_of
from game.matches.models import Match
from tests.players import Tab, text_of


def map_of(*rows, points=10):
    values = [points if letter == "s" else 0 for letter in "".join(rows)]
    return {
        "version": 2,
        "size": len(rows),
        "terrain": list(rows),
        "betirium_content": values,
        "betirium_regeneration_rate": values,
    }


DUEL = map_of("bsss", "ssss", "ssss", "sssb")
WALLED = map_of("bsss", "ssss", "ssmm", "ssmb")
ERRAND = {
    "title": "The well",
    "briefing": "Ride <b>east</b>, says Ann.",
    "rivals": ["idle"],
    "turns": 2,
    "position": {
        "map": DUEL["terrain"],
        "units": {"bike": {"kind": "scout_bike", "owner": 0, "position": [10, 10]}},
    },
    "goals": [{"kind": "survive", "text": "", "turns": 1, "pieces": {"kinds": ["scout_bike"]}}],
}
"""Sending one turn wins it."""


def send_file(client, contents, name="Dunes.map.json", game="kisarra"):
    data = contents if isinstance(contents, bytes) else json.dumps(contents).encode()
    return client.post("/editor/upload/", {"game": game, "file": SimpleUploadedFile(name, data)})


def opened(answer):
    assert answer.status_code == 302, text_of(answer)
    assert answer.url.endswith("/edit/"), text_of(answer.client.get(answer.url))
    return Work.objects.get(pk=answer.url.split("/")[2])


def upload(client, contents, **options):
    return opened(send_file(client, contents, **options))


def get(client, work, route=""):
    return client.get(work.get_absolute_url() + route)


def post(client, work, route, **fields):
    return client.post(f"{work.get_absolute_url()}{route}/", fields)


def told(answer):
    """The page that a redirect leads to."""
    return text_of(answer.client.get(answer.url))


def save(client, work, **changes):
    work.refresh_from_db()
    document = json.dumps(document_of(work) | changes)
    answer = post(
        client, work, "save", revision=work.revision, ticket=uuid4().hex, document=document
    )
    work.refresh_from_db()
    return answer


def play(client, work, **fields):
    answer = post(client, work, "play", **fields)
    assert answer.url.startswith("/matches/"), told(answer)
    return Match.objects.get(pk=answer.url.split("/")[2])


def win(client, work, worker):
    match = play(client, work)
    tab = Tab(client, match.get_absolute_url())
    tab.send()
    worker.run_all()
    match.refresh_from_db()
    assert match.attempt.medal
    return tab.refresh()

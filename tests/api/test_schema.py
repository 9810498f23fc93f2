import re

import pytest
from django.test import Client

from game.api.openapi import PARTS, REF
from game.games import GAMES
from tests.players import text_of

pytestmark = pytest.mark.usefixtures("platform")


def test_the_schema_describes_every_game_and_refers_to_nothing_that_it_lacks():
    response = Client().get("/api/v1/openapi.json")
    document = response.json()
    schemas = document["components"]["schemas"]
    assert document["openapi"] == "3.1.0"
    references = set(re.findall(r'"(#/[^"]*)"', response.text))
    assert {f"{REF}Error"} <= references <= {REF + name for name in schemas}
    assert all(re.fullmatch(r"[\w.-]+", name, re.ASCII) for name in schemas)
    for part in PARTS:
        choices = {choice.pop("title"): choice for choice in schemas[f"Any{part}"]["anyOf"]}
        assert [game for game in GAMES if not choices[game].get("properties", choices[game])] == []
    assert '"quantum"' not in str(schemas["AnySettings"]).replace("'", '"')
    assert schemas["flanks.March"]["required"] == ["from", "to", "troops"]


def test_the_reference_links_only_to_what_it_holds():
    for game in ("", *GAMES):
        page = text_of(Client().get("/api/v1/docs", {"game": game}))
        ids, links = (set(re.findall(rf'{mark}([^"]+)"', page)) for mark in (' id="', 'href="#'))
        assert set() < links <= ids
        assert set(PARTS if game else ["send_orders", "Error"]) <= ids

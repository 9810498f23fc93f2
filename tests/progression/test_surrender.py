"""A leader surrenders a match of Kisarra: rank, page, reward and rating tell one story."""

from uuid import uuid4

import pytest

from game.games.kisarra.ruleset import RULESET
from game.matches.services import starting
from tests.players import Tab, text_of
from tests.progression.playing import RATED, reward

LEADING = {
    "map": ["bsss", "ssss", "ssss", "sssb"],
    "turn": 20,
    "players": [{"stock": 220, "frags": 220}, {}],
}


@pytest.mark.parametrize(
    ("chosen", "winner", "loser"),
    [({}, "Bob", "Ann"), ({"surrender_forfeits": False}, "Ann", "Bob")],
)
def test_whoever_ranks_first_is_told_paid_and_rated_so(log_in, worker, chosen, winner, loser):
    people = {name: log_in(name) for name in ("Ann", "Bob")}
    opening = starting.prepare_opening("kisarra", chosen, 2, LEADING)
    users = [client.user for client in people.values()]
    match = starting.start_match(uuid4(), "Test match", opening, users, rules=RATED)
    tabs = {name: Tab(client, match.get_absolute_url()) for name, client in people.items()}
    tabs["Ann"].edit(do="surrender", surrender="on")
    for tab in tabs.values():
        tab.send()
    worker.run_all()
    won, lost = reward(match, winner), reward(match, loser)
    assert (won.seat.rank, won.qubits, lost.seat.rank) == (1, 10, 2)
    assert won.rating > 1000 > lost.rating
    assert [name for name, tab in tabs.items() if "You win" in text_of(tab.get())] == [winner]


def test_a_rated_table_cannot_turn_the_forfeit_off():
    settings = RULESET.parse_settings({"surrender_forfeits": False}, 2)
    assert RULESET.terms(settings).when_rated == {"surrender_forfeits": True}

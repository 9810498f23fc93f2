"""What a team shares in a match, and that nobody else learns any of it."""

from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from game.accounts.services import adopt_guest
from game.chat import selectors as chat
from game.chat.models import Message
from game.games.boards import board_for
from game.matches import selectors
from game.matches.house_rules import HouseRules
from game.matches.services import starting
from tests.api.programs import Program
from tests.chat.talking import Talker, talkers
from tests.games.kisarra.rules.sandbox import position, prey, tank
from tests.players import Tab, refusal_of, text_of
from tests.realtime.test_sockets import heard

NAMES = ("Ann", "Cat", "Ben", "Olga", "Sam")
UNITS = {
    "anns-tank": tank((100, 50)),
    "bens-tank": tank((200, 300), 2),
    "seen-by-ben": prey((230, 300)),
    "seen-by-nobody": prey((350, 100)),
}


@pytest.fixture
def table(log_in):
    """Ann and Ben play Cat. Olga organizes and Sam watches. Gives the match and their tabs."""
    clients = [log_in(name) for name in NAMES]
    settings = {"teams": [[0, 2], [1]], "rich_fields": False}
    opening = starting.prepare_opening("kisarra", settings, 3, position(UNITS, seats=3), seed=1)
    rules = HouseRules(organizer=clients[3].user, spectators=True)
    players = [client.user for client in clients[:3]]
    match = starting.start_match(uuid4(), "Teams", opening, players, rules=rules)
    return match, *(Tab(client, match.get_absolute_url()) for client in clients)


def ping(talker, x=123.5, y=45):
    return talker.post("ping", x=x, y=y, ticket=uuid4())


def drive(tab):
    assert tab.edit(do="go", units="bens-tank", point="213,287").status_code == 200


def heard_by_each(match, tabs, action):
    return [heard(f"/ws/matches/{match.pk}/", tab.client, action) for tab in tabs]


def test_a_partner_reads_the_teams_view_everywhere_and_nobody_else_does(table, worker):
    match, *tabs = table
    for tab in tabs[:3]:
        tab.send()
    worker.run_all()
    for tab in tabs:
        program, is_partner = Program(tab.client.user), tab in (tabs[0], tabs[2])
        texts = [text_of(tab.get(route)) for route in ("scene/", "replays/1/")]
        texts += [str(program.get(f"/matches/{match.pk}/{it}")) for it in ("view", "reports/1")]
        assert [("anns-tank" in text) for text in texts] == [is_partner] * 4
        if is_partner:
            assert all("seen-by-ben" in text and "seen-by-nobody" not in text for text in texts)
    ann, cat = tabs[:2]
    assert "your partner" in text_of(ann.get("panels/selection/?units=bens-tank"))
    for name in board_for("kisarra").panels.keys() - {"preview"}:
        assert ann.get(f"panels/{name}/").status_code == 200
        asked, plain = (cat.get(f"panels/{name}/{query}") for query in ("?units=anns-tank", ""))
        assert text_of(asked).count("Tank") == text_of(plain).count("Tank")
        assert "anns-tank" not in text_of(plain)


def test_a_draft_is_shown_and_pushed_to_the_partner_alone(table):
    match, ann, cat, ben, *seatless = table
    assert heard_by_each(match, [ann, cat, *seatless], lambda: drive(ben)) == [["team"], [], [], []]
    move = {"points": [[200, 300], [213, 287]], "drafted": True, "label": "Move", "closed": False}
    assert ann.get("team/").json()["plans"] == [{"seat": 2, "strokes": [move]}]
    assert cat.get("team/?seat=0").json() == {"plans": [], "pings": []}
    assert [tab.get("team/").status_code for tab in seatless] == [404, 404]
    ben.undo()
    assert ann.get("team/").json()["plans"] == [{"seat": 2, "strokes": []}]


def test_in_starfall_a_partners_route_is_drawn_between_the_viewers_own_stars(start_match):
    match, ann, ben, cat = start_match(
        "Ann", "Ben", "Cat", game="starfall", galaxy="small", teams=[[0, 1], [2]]
    )
    view = selectors.view_of(match.seats.get(number=1))
    [home] = (star for star, colony in view.colonies.items() if colony.owner == 1)
    [fleet] = (id_ for id_, each in view.fleets.items() if each.owner == 1)
    at = {star["id"]: list(star["at"]) for star in ann.get().context["scene"]["stars"]}
    goal = sorted(at, key=lambda star: abs(complex(*at[star]) - complex(*at[home])))[1]
    Program(ben.client.user).send(match, 1, {"moves": [{"fleet": fleet, "to": goal}]})
    [stroke] = ann.get("team/").json()["plans"][0]["strokes"]
    assert (stroke["points"], stroke["label"]) == ([at[home], at[goal]], "1 cruiser")
    assert cat.get("team/").json()["plans"] == []
    assert "partner" in text_of(ann.get("panels/stage/?page=diplomacy"))


def test_team_talk_and_pings_neither_reach_nor_wake_anybody_else(table):
    match, *tabs = table
    ann, cat, ben, olga, _ = talkers(match, *tabs)
    for action in (
        lambda: ann.post("say", text="Go", to="team", ticket=uuid4()),
        lambda: ping(ann),
    ):
        assert heard_by_each(match, tabs, action) == [["chat"], [], ["chat"], [], []]
    assert [(set(each.sees()), each.unread()) for each in (ben, cat, olga)] == [
        ({"Go"}, 10),
        (set(), 0),
        (set(), 0),
    ]
    assert ["My team" in each.log() for each in (ben, cat, olga)] == [True, False, False]
    [shown] = tabs[2].get("team/").json()["pings"]
    assert (shown["point"], shown["news"]) == ([123.5, 45], "Ann pinged the map.")
    assert tabs[1].get("team/").json()["pings"] == []
    assert "not here" in refusal_of(cat.post("report", message=shown["id"]))
    assert not chat.open_to_admins().exists()
    assert [len(chat.export_of(each.user)["messages"]) for each in (ben, cat)] == [10, 0]
    assert "no team" in refusal_of(ping(olga))
    assert [ping(ann, x=x).status_code for x in ("nan", -1, "")] == [422] * 3


def test_a_substitute_inherits_no_team_talk_but_a_guest_who_logs_in_keeps_it(table, log_in):
    match, *tabs = table
    ann, _, ben = talkers(match, *tabs[:3])
    guest, account, sue = (Talker(match, log_in(name)) for name in ("Gus", "Gustav", "Sue"))
    guest.user.is_guest = True
    guest.user.save()
    ben.user.seats.update(user=guest.user)
    ann.post("say", text="Before", to="team", ticket=uuid4())
    ping(ann)
    adopt_guest(guest.user, account.user)
    assert account.sees() == ["Before"]
    account.user.seats.update(user=sue.user)
    ann.post("say", text="After", to="team", ticket=uuid4())
    assert sue.sees() == ["After"]
    assert Tab(sue.client, match.get_absolute_url()).get("team/").json()["pings"] == []


def test_a_ping_leaves_the_map_with_its_turn(table, worker):
    match, *tabs = table
    ping(Talker(match, tabs[0].client))
    for tab in tabs[:3]:
        tab.send()
    worker.run_all()
    assert (tabs[2].get("team/").json()["pings"], Message.objects.count()) == ([], 1)


def test_only_a_team_pays_the_query_for_telling_partners(start_match):
    def queries_of_an_edit(**settings):
        _, ann = start_match("Ann", "easy", "easy", game="starfall", galaxy="small", **settings)
        with CaptureQueriesContext(connection) as queries:
            assert ann.edit(do="research", branch="physics").status_code == 200
        return len(queries)

    assert queries_of_an_edit(teams=[[0, 1], [2]]) == queries_of_an_edit() + 1

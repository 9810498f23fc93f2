"""What the board gives those who do not play: headlines, the store's words, a spectator's page."""

import pytest
from django.template import Context
from django.template.loader import get_template
from django.template.loader_tags import BlockNode

from game.boards.board import Viewpoint
from game.engine.codec import plain
from game.games.kisarra.board.board import BOARD
from game.games.kisarra.ruleset import RULESET
from tests.games.kisarra.board.driver import Driver, panel_of, query
from tests.games.kisarra.rules.sandbox import cannon, harvester, prey, setup

QUIT = {0: {"surrender": True}}


def news_of(turn, orders=None, seats=3, **settings):
    game = setup(seats=seats, turn=turn, settings={"turns": 40} | settings)
    before = RULESET.view(game.state, None)
    game.turn(orders)
    return BOARD.headlines(before, RULESET.view(game.state, None), game.report(None))


@pytest.mark.parametrize(
    ("turn", "texts"),
    [
        (9, []),
        (10, ["The frag factor has begun to fall, and will be ×0.70 on the last turn."]),
        (11, []),
        (35, ["5 turns remain."]),
        (36, []),
        (39, ["The last turn has begun."]),
        (40, []),
    ],
)
def test_the_calendar_makes_news_once(turn, texts):
    assert [BOARD.say(headline.fact) for headline in news_of(turn)] == texts


def test_a_level_frag_factor_and_a_rich_field_are_no_news():
    assert news_of(10, frag_factor_min=1.5) == []
    game = setup(settings={"rich_fields": True})
    while not game.state.rich_fields:
        before = RULESET.view(game.state, None)
        after = RULESET.view(game.turn().state, None)
        assert BOARD.headlines(before, after, game.report(None)) == []


@pytest.mark.parametrize("seats", [2, 3])
def test_a_surrender_is_news(seats):
    [headline] = news_of(3, QUIT, seats)
    assert (BOARD.say(headline.fact), headline.seat) == ("{player} has surrendered.", 0)


@pytest.mark.parametrize(
    ("bonus", "level", "words"),
    [
        ("stargate", 0, "No effect"),
        ("nanotechnology", 7, "Units cost 7% less"),
        ("probe_weapons", 30, "Weapons deal 10% more damage"),
        ("quantum_computing", 1, "1 more brainstorm takes one turn"),
        ("quantum_computing", 5, "4 more brainstorms take one turn"),
    ],
)
def test_the_store_is_told_what_a_level_does(bonus, level, words):
    assert BOARD.quantum_effect(bonus, level) == words


def test_the_panels_show_a_players_own_bonuses_and_prices():
    driver = Driver(settings={"quantum": [{"nanotechnology": 3}, {"stargate": 9}]}, stock=87.5)
    assert 'class="betirium">87.3 kg' in driver.panel("build")
    research = driver.panel("research")
    assert "Units cost 3% less" in research
    assert "Each costs 19.4 kg" in research
    assert "Stargate" not in research


def spectator_of(game):
    view, reports = RULESET.view(game.state, None), [r[None] for r in game.reports]
    names = ("Ann", "Ben", "<i>Cy")
    return Viewpoint(view, None, False, names, len(reports), dict(enumerate(reports, 1)).get)


def everything_shown(viewpoint):
    template = get_template(BOARD.page.template).template
    blocks = template.nodelist.get_nodes_by_type(BlockNode)
    context = Context({**BOARD.page.context(viewpoint, query({})), "viewpoint": viewpoint})
    with context.bind_template(template):
        page = "".join(block.nodelist.render(context) for block in blocks)
    report = viewpoint.report_of(viewpoint.steps_played)
    return {
        "page": page,
        "scene": plain(BOARD.scene(viewpoint)),
        "replay": report and plain(BOARD.replay(report)),
    } | {name: panel_of(viewpoint, name, units="gun") for name in BOARD.panels}


@pytest.mark.parametrize("turns", [0, 1])
def test_a_spectator_cannot_tell_a_battle_from_an_empty_desert(turns):
    units = {"gun": cannon((200, 200)), "victim": prey((220, 200)), "a": harvester((70, 50))}
    quantum = {"quantum": [{"stargate": 5}, {}, {}]}
    busy = setup(units, seats=3, ore={(3, 2): 500}, mountains=[(9, 9)], settings=quantum)
    quiet = setup(seats=3, seed=2)
    shown, usual = (everything_shown(spectator_of(game.wait(turns))) for game in (busy, quiet))
    assert shown == usual
    assert "You are a spectator" in shown["status"]
    assert shown["page"].count("data-tab=") == 1


def test_a_spectator_sees_who_has_surrendered():
    shown = everything_shown(spectator_of(setup(seats=3).turn(QUIT)))
    assert "Ann surrendered." in shown["news"]
    assert shown["score"].count("Has surrendered") == 1
    assert "&lt;i&gt;Cy" in shown["score"]

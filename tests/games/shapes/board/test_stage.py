import re
from html import unescape
from itertools import islice

import pytest
from django.http import QueryDict
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.html import strip_tags

from game.boards.board import STAGE, Viewpoint
from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.games.shapes.board.board import BOARD
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.offers import offers
from game.games.shapes.rules.orders import End, Found, March, Produce
from game.games.shapes.ruleset import RULESET
from game.headless.simulation import play_out
from tests.games.shapes.rules.sandbox import Game, melee

PANEL = BOARD.panels[STAGE]


def context(game, query="", seat=0, names=("Ann", "Bob", "Cy", "Di")):
    playing = RULESET.waiting_on(game.state) == [seat]
    view, seated = RULESET.view(game.state, seat), names[: len(game.state.points)]
    viewpoint = Viewpoint(view, End() if playing else None, playing, seated, 0, None, seat=seat)
    return PANEL.context(viewpoint, QueryDict(query))


def stage(game, query="", **viewer):
    return render_to_string(PANEL.template, context(game, query, **viewer))


def words(html):
    return " ".join(re.sub("[\u2068\u2069]", "", unescape(strip_tags(html))).split())


def square(html, name):
    tag = re.search(rf'<rect [^>]*data-square="{name}"[^>]*>', html)[0]
    return {key: words(value) for key, value in re.findall(r'([\w-]+)="([^"]*)"', tag)}


def posted(game, fields):
    return RULESET.parse_orders(game.view, BOARD.edit(game.view, End(), QueryDict(fields)))


def test_clicks_lead_to_every_legal_action_and_mark_no_other_as_legal():
    game, queries, fields = melee(), [""], {"action=end"}
    for query in queries:
        shown = context(game, query)
        card = shown["piece_card"] or {"buttons": [], "confirm": ""}
        for control in (*shown["chart"]["squares"], *card["buttons"], shown["turn_card"]["trap"]):
            if control.get("play") and control.get("kind") != "barred":
                fields.add(control["play"])
            elif not control.get("play") and control["then"] not in queries:
                queries.append(control["then"])
        fields.add(card["confirm"])
    assert {posted(game, each) for each in fields if each} == set(offers(game.field))


def test_a_picked_group_shows_costs_odds_and_traps():
    html = stage(Game("T3 t2\nx ."), "cell=0,0")
    assert square(html, "0,1")["aria-label"] == "Attack Bob's 2 troops at B1: 66% to win, 3 points"
    assert square(html, "1,0")["aria-label"].endswith("where a trap destroys it: 3 points")
    assert "20 points left Next turn: 6 + 5 kept" in words(html)


def test_a_group_that_is_short_of_points_offers_the_move_that_it_can_pay_for():
    assert square(stage(Game("T3", points=2), "cell=0,0"), "0,1")["data-play"].endswith("troops=2")


def test_a_loaded_boat_offers_the_beach_along_with_the_water():
    html = stage(Game("~V2 ~\n. ."), "cell=0,0")
    assert square(html, "0,1")["aria-label"] == "Move to B1: 1 point"
    assert square(html, "1,0")["aria-label"] == "Unload 2 troops to A2: 2 points"
    assert html.count('class="sh-rider"') == 2


def test_a_click_where_a_piece_cannot_go_is_refused_with_the_reason():
    game = Game("T ~")
    with pytest.raises(IllegalOrdersError, match="diagonally over a coastline"):
        posted(game, square(stage(game, "cell=0,0"), "1,1")["data-play"])


@pytest.mark.parametrize(
    ("picture", "tool", "reason"),
    [
        ("B", "advance", "That takes 10 points, and you have 4 left."),
        ("B", "boat", "This base has no free water for a boat."),
        ("T2", "found", "A base is made from a group of 3 troops on foot."),
        ("K", "fire", "It has no target in range."),
    ],
)
def test_an_impossible_action_says_why(picture, tool, reason):
    assert reason in words(stage(Game(picture, points=4), f"cell=0,0&tool={tool}"))


def test_making_a_base_asks_before_it_ends_the_turn():
    assert "action=found" not in stage(Game("T3"), "cell=0,0")
    assert "action=found" in stage(Game("T3"), "cell=0,0&tool=found")


def test_a_rivals_turn_is_drawn_and_listed_with_its_dice():
    game = Game("a . . . T").play(End(), *[Produce((0, 0), (0, 1), "troop")] * 2)
    game.play(March((0, 1), (0, 2), 2), March((0, 2), (0, 3), 2))
    game.state = RULESET.resolve(game.state, {1: End()}, None).state
    html = stage(game)
    assert "Bob's last turn Produced 2 troops at B1 2 troops moved from B1 to D1" in words(html)
    assert html.count('class="sh-trail') == 2
    html = stage(game.play(End()).play(March((0, 3), (0, 4), 2), dice=[6, 2, 5]))
    assert "2 troops attacked your 1 troop at E1 and won The odds were 75%." in words(html)
    assert re.findall(r"a roll of (\d)", html) == ["6", "2", "5"]


def test_a_siege_warns_its_victim_and_tells_its_maker():
    game = Game("H t3\nt2")
    assert "Your home base at A1 is under siege! Destroy 2 of the 5" in words(stage(game))
    assert "You besiege Ann's home base at A1." in words(stage(game, seat=1))
    assert "siege" not in words(stage(game, seat=None))
    assert "holds 2 sides: all 4 take it at once" in words(stage(Game(". t\nt H")))


def test_the_siege_of_a_cornered_base_is_counted_in_squares():
    assert "has 1 of the 2 needed" in words(stage(Game("H B\nt")))
    assert "A rival holds every open square beside it" in words(stage(Game("H B\nB t")))


def test_a_home_base_on_the_edge_is_not_said_to_risk_a_ring():
    said = words(stage(Game("t H\n. t")))
    assert "has 2 of the 4 needed" in said
    assert "take it at once" not in said


def test_a_siege_in_the_last_round_is_not_said_to_take_the_base():
    game = Game("h T3\nT2", round=40)
    for seat in (0, 1):
        html = stage(game, seat=seat)
        assert "The siege of the home base at A1 comes too late" in words(html)
        assert not re.search("It falls|under siege|falling|needed to besiege", html)
    assert "This is your last turn" in words(stage(game))
    assert "Next turn" not in words(stage(game))


def test_a_siege_by_a_seat_that_has_yet_to_play_its_last_turn_still_falls():
    assert "is under siege!" in words(stage(Game("H t3\nt2", round=40)))


def test_ending_the_turn_asks_about_a_half_given_action():
    opening = Game()
    site = "{},{}".format(*next(each.to for each in offers(Field(opening.state))))
    assert "data-before-send" not in stage(opening)
    assert 'data-before-send="You have not claimed' in stage(opening, f"cell={site}")
    game = Game(". . .\n. . T3", owned=[(1, 2)])
    assert "data-before-send" not in stage(game, "cell=1,2")
    assert 'data-before-send="The new base' in stage(game, "cell=1,2&tool=found")


@pytest.mark.parametrize("query", ["cell=99,99", "cell=x&tool=y&via=z", "cell=0,0&via=-1,5"])
def test_a_nonsense_query_is_ignored(query):
    assert "points left" in words(stage(melee(), query))


@pytest.mark.parametrize("fields", ["action=march&troops=nan", "action=trap&to=here", "", "to=1,1"])
def test_nonsense_fields_are_refused(fields):
    with pytest.raises(MalformedOrdersError):
        posted(melee(), fields)


def test_names_stay_text():
    html = stage(Game("T t2"), "cell=0,0", names=("Ann", '"><b>{x}'))
    assert "<b>{x}" not in html
    assert "&lt;b&gt;{x}" in html


def test_only_the_seat_in_turn_is_offered_actions_at_any_point_of_a_game():
    game = Game(seats=3, rounds=12)
    states = [game.state]
    states += [step.resolution.state for step in play_out(RULESET, game.state, ["hard"] * 3, 1)]
    for game.state in [*islice(states, 1, None, 25), states[-1]]:
        home = next(piece.at for piece in game.state.pieces if piece.kind == "home")
        for seat in (0, None):
            html = stage(game, "cell={},{}".format(*home), seat=seat)
            assert ("data-play" in html) == (RULESET.waiting_on(game.state) == [seat])
    assert BOARD.heading(game.view) == "Round 12 of 12"


def test_the_news_tells_of_new_bases_captures_and_conquests():
    def news(game, action):
        before = game.view
        after = game.play(action).view
        return [
            (each.seat, BOARD.say(each.fact))
            for each in BOARD.headlines(before, after, game.report)
        ]

    game = Game("h T3 . T3 . B t2 b T3\nT . . . . t2 . . T", 3)
    assert news(game, Found((0, 3))) == [
        (0, "{player} made a base at D1."),
        (1, "{player} captured the base at F1."),
    ]
    assert news(game, End()) == []
    assert news(game, End()) == [(1, "{player} lost their home base.")]
    assert BOARD.score_sheet(game.view).rows == [("6", "5"), ("0", "0"), ("0", "1")]


@pytest.mark.parametrize("preset", BOARD.presets.values())
def test_each_preset_is_a_game(preset):
    form = BOARD.settings_form(preset)
    assert form.is_valid()
    rounds = RULESET.parse_settings(form.cleaned_data, 2).rounds
    assert BOARD.describe_settings(form.cleaned_data) == [("Rounds", str(rounds))]


def test_the_manuals_tables_come_from_the_rules(client, db):
    page = words(client.get(reverse("lobby:manual", args=["shapes"])).text.replace("<td>", " "))
    assert "Carrier* 7 1 on water for 1 3 troops, 2 planes" in page
    assert "2 75% 36%" in page

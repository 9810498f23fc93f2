"""In the pseudo-locale, nothing that Kisarra shows is left in English."""

from dataclasses import replace
from html import escape
from random import Random

import pytest
from django.core.exceptions import BadRequest
from django.template.loader import render_to_string

from game.boards.phrases import translated
from game.boards.responses import panel_text
from game.engine.errors import InputError
from game.games.kisarra.board.board import BOARD
from game.games.kisarra.board.editor.kit import KIT
from game.games.kisarra.rules.designs import KINDS
from game.games.kisarra.rules.projects import PROJECTS
from game.games.kisarra.ruleset import RULESET
from game.quantum import BONUSES
from tests.games.kisarra.board.driver import FIELD, SQUARE, Driver, panel_of, unit
from tests.pseudo_locale import unmarked

pytestmark = pytest.mark.usefixtures("pseudo")

NAMES = ("Ann", "Ben", "Field")
ORDERS = [
    ("harvester", "harvest", {"corner": SQUARE}),
    ("scout_bike", "route", {"route": ["230,30", "30,230", "230,30", "30,230"]}),
    ("patrol_buggy", "patrol", {"zone": "Field"}),
    ("tank", "overwatch", {"point": "90,30", "zone": "Field"}),
    ("cannon", "guard", {"point": "95,25"}),
    ("artillery", "suppress", {"toward": "120,30"}),
    ("supply_truck", "feed", {"point": "80,80"}),
    ("depot_carrier", "deploy", {"point": "50,50"}),
    ("freight_truck", "shuttle", {"load_at": "200,90", "unload_at": "50,50"}),
    ("heavy_tank", "move", {"route": "220,120"}),
]


def english_in(*texts):
    return unmarked("".join(f"<p>{escape(str(text))}</p>" for text in texts), NAMES)


def english_on_panels(viewpoint):
    ids = list(viewpoint.view.units)
    pages = [
        panel_of(viewpoint, name, units=",".join(ids), point="110,30") for name in BOARD.panels
    ]
    pages += [panel_of(viewpoint, "selection", units=id_) for id_ in ids]
    return unmarked("".join(pages), NAMES)


def english_on_the_map(scene):
    trips = [piece.plan.trip for piece in scene.pieces if piece.plan and piece.plan.trip]
    return english_in(
        *(named.name for named in (*scene.pieces, *scene.kinds.values(), *scene.zones)),
        *(trip.arrival + trip.dry_label for trip in trips),
    )


def test_every_panel_and_label_of_a_played_match():
    own = {kind: unit(kind, health=20.5) if kind == "tank" else unit(kind) for kind in KINDS}
    own["dry"] = unit("tank", at=(70, 150), supplies=0)
    rivals = {f"rival {kind}": unit(kind, 1, (118, 35)) for kind in ("harvester", "tank", "cannon")}
    match = Driver(
        own | rivals,
        {"turns": 5, "open_scores": True, "quantum": [dict.fromkeys(BONUSES, 2), {}]},
        betirium={"3,3": {"amount": 80.5}},
        zones={"Field": FIELD},
        stock=150.5,
        completed=list(PROJECTS[:5]),
    )
    assert english_on_panels(match.viewpoint()) == []
    for id_, command, fields in ORDERS:
        match.edit("order", units=id_, command=command, **fields)
    match.edit("build", kind="tank", count=4)
    match.edit("first_order", kind="tank", like="tank")
    match.edit("queue", add="long_range_artillery")
    match.edit("diplomacy", seat=1, stance="peace")
    while not match.view.over:
        assert english_on_panels(match.viewpoint()) == []
        assert english_on_the_map(match.scene()) == []
        match.play()
        tracks = BOARD.replay(match.report).tracks
        assert english_in(*(why for track in tracks for _, why in track.activities)) == []
        if stop := BOARD.interruption(match.view, match.report):
            assert english_in(BOARD.say(stop)) == []
    assert any(report.wrecks for report in match.reports.values())
    spectator = replace(match.review(fog=True), view=RULESET.view(match.state, None))
    for viewpoint in (match.viewpoint(False), match.review(fog=False), spectator):
        assert english_on_panels(viewpoint) == []
    assert english_in(*BOARD.score_sheet(match.view).headings) == []


@pytest.mark.parametrize(
    ("do", "fields"),
    [
        ("order", {"units": "tank", "command": "harvest"}),
        ("order", {"units": "tank", "command": "move", "route": "999,5"}),
        ("order", {"units": "tank", "command": "move", "route": ["5,5"] * 10}),
        ("option", {"units": "tank", "option": "caution", "value": "normal"}),
        ("draw_zone", {"corner": SQUARE, "name": "Field"}),
        ("draw_zone", {"corner": SQUARE[:2]}),
        ("rename_zone", {"zone": "Field", "name": " "}),
        ("delete_zone", {"zone": "Ann"}),
        ("build", {"kind": "cannon", "count": 1}),
        ("build", {"kind": "harvester", "count": -1}),
        ("queue", {"add": "harvester"}),
    ],
)
def test_a_refusal(do, fields):
    with pytest.raises(InputError) as refusal:
        Driver({"tank": unit("tank")}, zones={"Field": FIELD}).edit(do, **fields)
    assert english_in(translated(refusal.value.cause)) == []


def test_the_manual_the_settings_a_map_and_the_editors_words():
    manual = render_to_string(BOARD.manual.template, BOARD.manual.context())
    form = BOARD.settings_form({"frag_factor_min": 3, "frag_factor_max": 1.5})
    assert unmarked(manual[manual.index('<p class="lead">') : manual.index("</article>")]) == []
    assert unmarked(form.as_div()) == []
    file = BOARD.maps.generate({}, 2, Random(1))
    rows = [
        *BOARD.describe_settings({"map": file, "richness": 1.5, "found": [], "tree": "open"}),
        *BOARD.maps.describe(file, {"richness": 2}),
        *((it.label, it.verdict) for it in KIT.inspect(file).comparisons),
        KIT.vocabulary().tags.values(),
        (BOARD.blurb, BOARD.maps.file_help),
    ]
    assert english_in(*(words for row in rows for words in row)) == []
    assert unmarked(BOARD.maps.draw(file)) == []


def test_the_refusal_of_a_panel(rf):
    viewpoint, request = Driver().viewpoint(), rf.get("/", {"point": "999,5"})
    with pytest.raises(BadRequest) as refusal:
        panel_text(BOARD.panels["square"], viewpoint, {}, request.GET)
    assert english_in(str(refusal.value).removeprefix("point")) == []

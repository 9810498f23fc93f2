"""Every kind of sentence that was once stored becomes a fact that reads the same."""

from importlib import import_module

import pytest
from django.db import connection
from django.db.migrations import RunPython
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from game.engine.facts import Fact
from game.games.boards import board_for
from game.matches.migrations import _sentences
from game.matches.models import Match, Seat
from game.news.models import Item
from game.play import interruptions
from game.progression import phrases
from game.progression.models import Entry, Reward, Wallet

MIGRATIONS = (
    "matches.0010_interruptions_as_facts",
    "matches.0014_tutorials_as_missions",
    "news.0002_facts",
    "progression.0002_facts",
)
BEFORE = [
    ("matches", "0009_last_active_at"),
    ("news", "0001_initial"),
    ("progression", "0001_initial"),
]

NEWS = [
    ("kisarra", "Turn 3 of 12", "{player} has surrendered."),
    (
        "kisarra",
        "Turn 2 of 9",
        "The frag factor has begun to fall, and will be ×0.70 on the last turn.",
    ),
    ("kisarra", "Turn 7 of 12", "5 turns remain."),
    ("kisarra", "Turn 11 of 12", "The last turn has begun."),
    ("starfall", "Turn 30", "The frontier is filling up: 12 of 48 stars now have a colony."),
    (
        "starfall",
        "Turn 90 of 200",
        "The last free star is taken. Whoever wants more must take it by force.",
    ),
    ("starfall", "Turn 8", "Someone has flown to Mu Lyra, the ancient star, for the first time."),
    ("starfall", "Turn 9", "The watch over Mu Lyra has taken losses, and is down to 3 guardians."),
    (
        "starfall",
        "Turn 10",
        "The watch over the ancient star has taken losses, and is down to 1 guardian.",
    ),
    ("starfall", "Turn 11", "The last guardian is destroyed, and Mu Lyra lies open."),
    ("starfall", "Turn 11", "The last guardian is destroyed, and the ancient star lies open."),
    ("starfall", "Turn 12", "Settlers have landed at Mu Lyra and begun to read its secrets."),
    ("starfall", "Turn 13", "The last colony of {player} has fallen."),
    ("hotciv", "Round 1", "{player} founded Norburn."),
    ("hotciv", "Round 6", "{player} took Ashton."),
    ("hotciv", "Round 7", "{player} is one won attack from victory."),
    ("hotciv", "Round 20", "Conquest no longer wins: 3 won attacks do."),
    ("flanks", "Turn 1 of 20", "{player} took the town C3."),
    ("flanks", "Turn 2: deploy", "{player} took the headquarters A1."),
    ("flanks", "Turn 3: deploy", "{player} was cut off in B2, and lost 12 helicopters."),
    (
        "flanks",
        "Turn 4: deploy",
        "{player} was cut off in B2, and lost 1200 infantry, 1 helicopter and 40 armor.",
    ),
    ("shapes", "Claiming zones", "{player} lost their home base."),
    ("shapes", "Round 2 of 10", "{player} made a base at F14."),
    ("shapes", "Round 3 of 10", "{player} captured the base at A1."),
    ("shapes", "Round 3 of 10", "{player} captured the advanced base at B7."),
    ("shapes", "Round 3 of 10", "{player} captured the artillery at C2."),
    ("shapes", "Round 9 of 10", "The last round has begun, and the scores will decide."),
]
INTERRUPTIONS = [
    "The last turn could not be checked.",
    "Another person has joined the match.",
    "20 quiet turns have passed.",
    "A hostile fleet is heading for Mu Lyra.",
    "There was fighting at Mu Lyra.",
    "You have a new colony at Mu Lyra.",
    "Your colony ship could not land at Mu Lyra.",
    "1 cruiser reached Mu Lyra.",
    "1,200 transports, 1 colony ship and 2.35 battleships reached Mu Lyra.",
    "A colony ship is ready at Mu Lyra.",
    "Chemistry has reached level 4.",
    "You have met another empire.",
    "There is diplomatic news.",
    "There is news from the galaxy.",
]
NOTES = [
    "These settings fix the winner in advance.",
    "The match was cut short too early to count.",
    "Surrender ended the match in its first quarter.",
    "Only a generated galaxy pays qubits.",
    "An alliance ended the game before turn 40.",
    "The turn limit ended the game before turn 40.",
    "Resigning pays nothing.",
    "Surrendering pays nothing.",
    "A bot was playing your seat when the match ended.",
    "A run counts only for whoever played it from its start.",
    "A tie pays for the lowest place that it spans, here place 2.",
    "You have had 2 paid matches with the same person within 7 days, so this one pays at most 1.",
    "Places pay at most 30 qubits a day, counted from midnight UTC.",
    "A run pays for the turns past your best, which stood at 5.",
    "Guests have no rating.",
    "A rating needs an opponent with an account: bots and guests do not count.",
    "Only 3 matches against the same person within 7 days are rated.",
]
ENTRIES = [
    {"kind": "rank", "reason": "Three Flanks: place 1 of 2."},
    {"kind": "rank", "reason": f"Kisarra: place 2 of 2. {NOTES[10]}"},
    {"kind": "rank", "reason": f"Shapes: place 1 of 2. {NOTES[11]}"},
    {"kind": "rank", "reason": f"HotCiv: place 1 of 2. {NOTES[12]}"},
    {"kind": "survival", "reason": "Starfall: survived to a new best of 5."},
    {"kind": "survival", "reason": f"Starfall: survived to a new best of 9. {NOTES[13]}"},
    {"kind": "purchase", "reason": "Void ecology, level 2", "bonus": "void_ecology", "level": 2},
    {"kind": "transfer", "reason": "The guest logged in to an account."},
    {"kind": "transfer", "reason": "Earned as a guest."},
]

ODD = 'Ünknown: 100%s "odd" {0} \\ words.'
ODD_NEWS = [
    ("kisarra", ODD, ODD),
    ("hotciv", ODD, "{player} took Atlantis."),
    ("flanks", ODD, "{player} was cut off in B2, and lost no troops."),
    ("shapes", ODD, "{player} captured the moon at A1."),
    ("shapes", ODD, "{player} made a base at sea."),
    ("shapes", ODD, "5 turns remain."),
]
ODD_INTERRUPTIONS = [ODD, "<0.01 cruisers reached Mu Lyra."]
ODD_ENTRIES = [{"kind": "rank", "reason": ODD}, {"kind": "rank", "reason": "Go: place 1 of 2."}]
GRANT = {"kind": "adjustment", "reason": "Earned as a guest."}


def migrate(targets=None):
    executor = MigrationExecutor(connection)
    executor.migrate(targets or executor.loader.graph.leaf_nodes())


@pytest.fixture
def old_apps(transactional_db, monkeypatch):
    """The models and tables as they were. With no rows yet, going back has nothing to undo."""
    for name in MIGRATIONS:
        migration = import_module("game.{}.migrations.{}".format(*name.split("."))).Migration
        [step] = [each for each in migration.operations if isinstance(each, RunPython)]
        monkeypatch.setattr(step, "reverse_code", RunPython.noop)
    monkeypatch.setattr(_sentences, "ROWS_PER_BATCH", 7)
    migrate(BEFORE)
    yield MigrationLoader(None).project_state(BEFORE).apps
    migrate()


def store(apps):
    def create(model, **columns):
        return apps.get_model(model._meta.label).objects.create(**columns)

    for game, moment, text in NEWS + ODD_NEWS:
        match = create(Match, game=game, settings={}, seed=1)
        create(Item, match=match, step=1, order=0, moment=moment, topic="any", text=text)
    match, wallet = create(Match, game="starfall", settings={}, seed=1), create(Wallet)
    for number, text in enumerate(INTERRUPTIONS + ODD_INTERRUPTIONS):
        create(Seat, match=match, number=number, bot_level="easy", interruption=text)
    for number, text in enumerate([*NOTES, ODD, ""], 100):
        seat = create(Seat, match=match, number=number, bot_level="easy")
        create(
            Reward, seat=seat, wallet=wallet, earned_at=timezone.now(), note=text, rating_note=text
        )
    for columns in [*ENTRIES, *ODD_ENTRIES, GRANT]:
        create(Entry, wallet=wallet, amount=1, balance=1, **columns)


def verbatim(facts):
    return [fact.arguments["text"] for fact in facts if fact and fact.kind == "verbatim"]


def test_stored_sentences_become_facts_and_those_not_recognised_are_kept(old_apps):
    store(old_apps)

    migrate()

    items = list(Item.objects.select_related("match").order_by("pk"))
    assert [
        (item.match.game, *map(board_for(item.match.game).say, (item.period, item.fact)))
        for item in items
    ] == NEWS + ODD_NEWS
    assert verbatim(item.fact for item in items) == [text for _, _, text in ODD_NEWS]
    assert verbatim(item.period for item in items) == [ODD] * len(ODD_NEWS)
    assert items[23].fact == Fact("captured", {"fort": "base", "row": 0, "column": 0})

    stops = [seat.interruption for seat in Seat.objects.order_by("number") if seat.interruption]
    assert [
        interruptions.in_words(board_for("starfall"), stop) for stop in stops
    ] == INTERRUPTIONS + ODD_INTERRUPTIONS
    assert verbatim(stops) == ODD_INTERRUPTIONS

    for column in ("note", "rating_note"):
        notes = list(Reward.objects.order_by("pk").values_list(column, flat=True))
        assert [phrases.in_words(note) for note in notes] == [*NOTES, ODD, ""]
        assert (verbatim(notes), notes[-1]) == ([ODD], None)

    *entries, grant = Entry.objects.order_by("pk")
    assert [(entry.reason, phrases.reason_for(entry)) for entry in entries] == [
        ("", columns["reason"]) for columns in ENTRIES + ODD_ENTRIES
    ]
    assert verbatim(fact for entry in entries for fact in (entry.fact, entry.note)) == [
        columns["reason"] for columns in ODD_ENTRIES
    ]
    assert (grant.reason, grant.fact) == (GRANT["reason"], None)

"""What the last turn brought, and what calls for attention now."""

from django.http import QueryDict
from django.utils.html import format_html
from django.utils.safestring import SafeString

from game.boards import phrases
from game.boards.board import Context
from game.games.starfall.board.headlines import HEADLINES, headline
from game.games.starfall.board.interruption import BY_IMPORTANCE
from game.games.starfall.board.markup import icon, link, query, tally
from game.games.starfall.board.panels import battles, fleets
from game.games.starfall.board.panels.hint import hint
from game.games.starfall.board.panels.losses import losses_in
from game.games.starfall.board.phrases import in_words, invention_effect, number, trait_effect, when
from game.games.starfall.board.screen import Screen
from game.games.starfall.rules import events
from game.games.starfall.rules.events import Battle, Built, Event
from game.games.starfall.rules.figures import FIRST_WAVE_TURN, Owner, Project, title_of
from game.games.starfall.rules.probes import probe_tech_by, wave_ships
from game.games.starfall.rules.ships import pooled
from game.games.starfall.rules.threats import Threat
from game.games.starfall.rules.verdicts import fought_by

_ENDINGS = {
    "conquest": "One empire is left, and the galaxy is its own.",
    "alliance": "An alliance has brought the game to an end.",
    "turn_limit": "The last turn has been played.",
    "extinction": "The last colony has fallen.",
}


def _sentence(screen: Screen, event: Event) -> tuple[str, SafeString]:
    """With the name of its icon. In a replay with no fog, each names whom it happened to."""
    who, jump, say = screen.who, screen.jump, format_html
    treaties = link("Diplomacy", page="diplomacy")
    match event:
        case events.News(seat=seat, star=star):
            sentence = phrases.say(headline(screen.view, event).fact, HEADLINES)
            before, named, after = sentence.partition("{player}")
            name = say("<bdi>{}</bdi>", screen.viewpoint.names[seat or 0]) if named else ""
            place = link("Show", star=star) if star else ""
            return "news", say("{}{}{} {}", before, name, after, place)
        case events.Captured(star, seat, loser):
            return "invade", say("{} took {} from {}.", who(seat), jump(star), who(loser))
        case events.RelationChanged(seat, other, relation):
            state = {"war": "at war", "peace": "at peace", "alliance": "allies"}[relation]
            return "diplomacy", say("{} and {} are now {}.", who(seat), who(other), state)
        case events.Offered(seat, other, stance):
            return "diplomacy", say("{} offered {} {}. {}", who(other), who(seat), stance, treaties)
        case events.Contact(seat, other, star):
            place = say(" near {}", jump(star)) if star else ""
            return "diplomacy", say("{} met {}{}. {}", who(seat), who(other), place, treaties)
        case events.Invented(seat, name, level):
            title = link(f"{title_of(name)} {level}", page="inventions", side=seat)
            effect = invention_effect(name, level)
            return "inventions", say("{} invented {}. {}.", who(seat), title, effect)
        case events.Researched(seat, branch, level):
            title = link(f"{title_of(branch)} {level}", page="research", side=seat)
            return branch, say("{} reached {}.", who(seat), title)
        case events.Colonized(star, seat):
            return "colonize", say("{} founded a colony at {}.", who(seat), jump(star))
        case events.LandingBlocked(star, seat, holder):
            cause = "guardians or a rival colony ship barred the way"
            if holder is not None:
                cause = say("{} had a colony there already", who(holder))
            return "colonize", say("{} could not land at {}: {}.", who(seat), jump(star), cause)
        case events.Scouted(star, seat):
            size, trait = screen.view.stars[star].size or 0.0, screen.view.stars[star].trait
            more = f", {trait} ({trait_effect(trait)})" if trait and trait != "normal" else ""
            return "scout", say(
                "{} scouted {}: size {}{}.", who(seat), jump(star), number(size), more
            )
        case _:
            assert isinstance(event, events.Arrived)
            ships, star = in_words(event.ships), jump(event.star)
            return "fleets", say("{} brought {} to {}.", who(event.seat), ships, star)


def _battle(screen: Screen, battle: Battle) -> Context:
    place = {"name": screen.view.stars[battle.star].name, "star": battle.star}
    return battles.told(screen, battle) | place | {"losses": list(losses_in(screen, battle))}


def _told(screen: Screen, happened: list[Event]) -> Context:
    minor = (events.Scouted, events.Arrived, events.Contact, Built) if screen.mine is None else ()
    happened = [event for event in happened if not isinstance(event, minor)]
    fights = [event for event in happened if isinstance(event, Battle)]
    own = [battle for battle in fights if fought_by(battle, screen.view.seat)]
    built = [event for event in happened if isinstance(event, Built)]
    rest = [event for event in happened if not isinstance(event, Battle | Built)]
    rest.sort(key=lambda event: BY_IMPORTANCE.index(type(event)))
    sentences = (_sentence(screen, event) for event in rest)
    total: dict[Project, float] = {}
    for project, count in (item for event in built for item in event.projects.items()):
        total[project] = total.get(project, 0.0) + count
    return {
        "battles": [_battle(screen, battle) for battle in own],
        "witnessed": [_battle(screen, battle) for battle in fights if battle not in own],
        "sentences": [(icon(name), text) for name, text in sentences],
        "built": [(screen.jump(event.star), tally(event.projects)) for event in built],
        "built_total": tally(total),
    }


def _waves(screen: Screen) -> Context:
    view = screen.view
    seen = [fleet.ships for fleet in view.fleets.values() if fleet.owner == "probes"]
    levels = probe_tech_by(view.turn).values()
    return {
        "first": view.turn < FIRST_WAVE_TURN and FIRST_WAVE_TURN,
        "survived": screen.mine and str(screen.mine.player.waves),
        "next": tally(wave_ships(view.turn)),
        "level": "–".join(map(str, sorted(set(levels)))),
        "seen": tally(pooled(seen)),
    }


def _approaching(screen: Screen, *, hostile: bool) -> list[SafeString]:
    """A line for each owner and star, soonest first."""
    groups: dict[tuple[str, Owner], list[Threat]] = {}
    for threat in screen.threats:
        if threat.hostile == hostile:
            groups.setdefault((threat.star, threat.fleet.owner), []).append(threat)
    return [
        fleets.line(
            query(star=star),
            screen.who(owner),
            pooled(threat.fleet.ships for threat in group),
            f"{'The first reach' if group[1:] else 'Reaches'} {screen.view.stars[star].name} "
            f"{when(group[0].turns)}",
        )
        for (star, owner), group in groups.items()
    ]


def context(screen: Screen, fields: QueryDict) -> Context:
    view, played = screen.view, screen.viewpoint.steps_played
    asked = str(fields.get("step", ""))
    step = next((n for n in range(1, played + 1) if str(n) == asked), played)
    report = screen.viewpoint.report_of(step) if step else None
    return {
        "hint": hint(screen),
        "ending": view.ending and _ENDINGS[view.ending],
        "fallen": screen.mine and not screen.mine.player.alive,
        "waves": view.mode == "survival" and not screen.over and _waves(screen),
        "enemies": _approaching(screen, hostile=True),
        "visitors": _approaching(screen, hostile=False),
        "turn": report and report.turn,
        "earlier": step > 1 and step - 1,
        "later": step < played and step + 1,
        **_told(screen, report.events if report else []),
    }

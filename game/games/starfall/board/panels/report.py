"""What the last turn brought, and what calls for attention now."""

from collections.abc import Iterator

from django.http import QueryDict
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext, gettext_lazy, pgettext

from game.boards import phrases
from game.boards.board import Context
from game.games.starfall.board.headlines import HEADLINES, headline
from game.games.starfall.board.interruption import BY_IMPORTANCE
from game.games.starfall.board.markup import icon, link, query, tally
from game.games.starfall.board.panels import battles, fleets
from game.games.starfall.board.panels.hint import hint
from game.games.starfall.board.panels.losses import losses_in
from game.games.starfall.board.phrases import (
    in_words,
    invention_effect,
    number,
    title,
    trait_effect,
    when,
)
from game.games.starfall.board.screen import Screen
from game.games.starfall.rules import events
from game.games.starfall.rules.events import Battle, Built, Event
from game.games.starfall.rules.figures import FIRST_WAVE_TURN, Owner, Project
from game.games.starfall.rules.probes import probe_tech_by, wave_ships
from game.games.starfall.rules.ships import pooled
from game.games.starfall.rules.threats import Threat
from game.games.starfall.rules.verdicts import fought_by

_ENDINGS = {
    "conquest": gettext_lazy("One empire is left, and the galaxy is its own."),
    "alliance": gettext_lazy("An alliance has brought the game to an end."),
    "turn_limit": gettext_lazy("The last turn has been played."),
    "extinction": gettext_lazy("The last colony has fallen."),
}
_RELATIONS = {
    "war": gettext_lazy("{who} and {other} are now at war."),
    "peace": gettext_lazy("{who} and {other} are now at peace."),
    "alliance": gettext_lazy("{who} and {other} are now allies."),
}


def _sentence(screen: Screen, event: Event) -> tuple[str, SafeString]:
    """With the name of its icon. In a replay with no fog, each names whom it happened to."""
    who, jump, say = screen.who, screen.jump, format_html
    treaties = link(gettext("Diplomacy"), page="diplomacy")
    match event:
        case events.News(seat=seat, star=star):
            sentence = phrases.say(headline(screen.view, event).fact, HEADLINES)
            before, named, after = sentence.partition("{player}")
            name = say("<bdi>{}</bdi>", screen.viewpoint.names[seat or 0]) if named else ""
            place = link(pgettext("on the chart", "Show"), star=star) if star else ""
            return "news", say("{}{}{} {}", before, name, after, place)
        case events.Captured(star, seat, loser):
            return "invade", say(
                gettext("{who} took {star} from {loser}."),
                who=who(seat),
                star=jump(star),
                loser=who(loser),
            )
        case events.RelationChanged(seat, other, relation):
            return "diplomacy", say(str(_RELATIONS[relation]), who=who(seat), other=who(other))
        case events.Offered(seat, other, stance):
            offer = (
                gettext("{who} offered {other} peace.")
                if stance == "peace"
                else gettext("{who} offered {other} alliance.")
            )
            return "diplomacy", say("{} {}", say(offer, who=who(other), other=who(seat)), treaties)
        case events.Contact(seat, other, star):
            meeting = (
                gettext("{who} met {other} near {star}.") if star else gettext("{who} met {other}.")
            )
            met = say(meeting, who=who(seat), other=who(other), star=star and jump(star))
            return "diplomacy", say("{} {}", met, treaties)
        case events.Invented(seat, name, level):
            invention = link(f"{title(name)} {level}", page="inventions", side=seat)
            effect = invention_effect(name, level)
            return "inventions", say(
                gettext("{who} invented {invention}. {effect}."),
                who=who(seat),
                invention=invention,
                effect=effect,
            )
        case events.Researched(seat, branch, level):
            reached = link(f"{title(branch)} {level}", page="research", side=seat)
            return branch, say(
                gettext("{who} reached {branch_and_level}."),
                who=who(seat),
                branch_and_level=reached,
            )
        case events.Colonized(star, seat):
            return "colonize", say(
                gettext("{who} founded a colony at {star}."), who=who(seat), star=jump(star)
            )
        case events.LandingBlocked(star, seat, None):
            barred = gettext(
                "{who} could not land at {star}: guardians or a rival colony ship barred the way."
            )
            return "colonize", say(barred, who=who(seat), star=jump(star))
        case events.LandingBlocked(star, seat, int(holder)):
            taken = gettext("{who} could not land at {star}: {holder} had a colony there already.")
            return "colonize", say(taken, who=who(seat), star=jump(star), holder=who(holder))
        case events.Scouted(star, seat):
            size, trait = screen.view.stars[star].size or 0.0, screen.view.stars[star].trait
            more = (
                f", {title(trait)} ({trait_effect(trait)})" if trait and trait != "normal" else ""
            )
            return "scout", say(
                gettext("{who} scouted {star}: size {size}."),
                who=who(seat),
                star=jump(star),
                size=number(size) + more,
            )
        case _:
            assert isinstance(event, events.Arrived)
            ships, star = in_words(event.ships), jump(event.star)
            return "fleets", say(
                gettext("{who} brought {ships} to {star}."),
                who=who(event.seat),
                ships=ships,
                star=star,
            )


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
        "survived": screen.mine and [screen.mine.player.waves],
        "next": tally(wave_ships(view.turn)),
        "level": "–".join(map(str, sorted(set(levels)))),
        "seen": tally(pooled(seen)),
    }


def _arrival(screen: Screen, group: list[Threat]) -> str:
    star, soon = screen.view.stars[group[0].star].name, when(group[0].turns)
    return (
        gettext("The first reach %(star)s %(when)s") % {"star": star, "when": soon}
        if group[1:]
        else gettext("Reaches %(star)s %(when)s") % {"star": star, "when": soon}
    )


def latest_news(screen: Screen) -> Iterator[SafeString]:
    """The last turn's report as sentences, the gravest first."""
    played, stars = screen.viewpoint.steps_played, screen.view.stars
    report = screen.viewpoint.report_of(played) if played else None
    happened = sorted(report.events if report else [], key=lambda it: BY_IMPORTANCE.index(type(it)))
    for star in dict.fromkeys(threat.star for threat in screen.threats if threat.hostile):
        yield escape(
            gettext("A hostile fleet is heading for %(star)s.") % {"star": stars[star].name}
        )
    for event in happened:
        if isinstance(event, Battle):
            place, verdict = (
                gettext("Battle at %(name)s") % {"name": stars[event.star].name},
                battles.told(screen, event)["verdict"],
            )
            yield format_html("{}: {}. {}", place, verdict, " ".join(losses_in(screen, event)))
        elif isinstance(event, Built):
            yield escape(
                gettext("%(star)s built %(ships)s.")
                % {"star": stars[event.star].name, "ships": in_words(event.projects)}
            )
        else:
            yield _sentence(screen, event)[1]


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
            _arrival(screen, group),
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

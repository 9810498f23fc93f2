"""The events that everyone is told of."""

from math import ceil

from game.games.starfall.rules.events import Colonized, News, Scouted
from game.games.starfall.rules.ships import hulls
from game.games.starfall.rules.state import State
from game.games.starfall.rules.turn import Turn

QUIET_TURNS = 20
EXPANSION_SHARES = (1 / 4, 1 / 2, 3 / 4)
LEAST_COLONIES_PER_SEAT = 3
SPECIAL = ("all_colonized", "guardians_defeated", "ancient_colonized", "defeat")


def publish_news(turn: Turn) -> None:
    state = turn.state
    items = [*_expansion(turn), *_ancient_stars(turn), *_defeats(turn)]
    state.most_colonies = max(state.most_colonies, len(state.colonies))
    specials = [item for topic in SPECIAL for item in items if item.topic == topic]
    quiet = any(state.turn - item.turn < QUIET_TURNS for item in state.news)
    published = specials if specials or quiet else items[:1]
    state.news += published
    turn.events += published


def _expansion(turn: Turn) -> list[News]:
    state = turn.state
    stars, count = len(state.stars), len(state.colonies)
    if state.most_colonies < stars == count:
        return [News(state.turn, "all_colonized", count=count)]
    least = LEAST_COLONIES_PER_SEAT * len(state.players)
    thresholds = (max(least, ceil(share * stars)) for share in EXPANSION_SHARES)
    reached = [threshold for threshold in thresholds if state.most_colonies < threshold <= count]
    return [News(state.turn, "expansion", count=reached[-1])] if reached else []


def _guardians(state: State) -> int:
    fleets = (fleet for fleet in state.fleets.values() if fleet.owner == "guardians")
    return sum(hulls(count) for fleet in fleets for count in fleet.ships.values())


def _ancient_stars(turn: Turn) -> list[News]:
    state, now, items = turn.state, turn.state.turn, []
    for event in turn.events:
        if isinstance(event, Scouted | Colonized) and state.stars[event.star].trait == "ancient":
            if isinstance(event, Colonized):
                items.append(News(now, "ancient_colonized", star=event.star))
            elif not any(event.star in player.scouted for player in turn.before.players):
                items.append(News(now, "ancient_visited", star=event.star))
    if (left := _guardians(state)) < _guardians(turn.before):
        star = next((star for star, owners in turn.present.items() if "guardians" in owners), None)
        items.append(
            News(now, "guardian_killed" if left else "guardians_defeated", star=star, count=left)
        )
    return items


def _defeats(turn: Turn) -> list[News]:
    return [
        News(turn.state.turn, "defeat", seat=seat)
        for seat, player in enumerate(turn.state.players)
        if turn.before.players[seat].alive and not player.alive
    ]

"""Who is at war with whom, and how stances become relations."""

from collections.abc import Sequence
from itertools import combinations

from game.engine.ruleset import Seat
from game.engine.teams import TeamsSetting, partners_of
from game.games.starfall.rules.events import RelationChanged
from game.games.starfall.rules.figures import RELATIONS, Owner, Relation
from game.games.starfall.rules.state import Player

_Pair = tuple[Seat, Seat]


def at_war(players: Sequence[Player], one: Owner, other: Owner) -> bool:
    if isinstance(one, str) or isinstance(other, str):
        return one != other
    return players[one].relations.get(other) == "war"


def allies_of(player: Player) -> list[Seat]:
    return [seat for seat, relation in player.relations.items() if relation == "alliance"]


def prevailing(one: Relation, other: Relation) -> Relation:
    return min(one, other, key=RELATIONS.index)


def make_contact(players: Sequence[Player], one: Seat, other: Seat) -> None:
    for seat, met in ((one, other), (other, one)):
        players[seat].relations[met] = players[seat].stances[met] = "peace"


def ally_partners(players: Sequence[Player], teams: TeamsSetting) -> None:
    for seat, player in enumerate(players):
        for partner in partners_of(teams, seat):
            player.relations[partner] = player.stances[partner] = "alliance"


def stances_open(teams: TeamsSetting, seat: Seat, other: Seat) -> Sequence[Relation]:
    """With teams, partners are allied for good and nobody else can be."""
    if not teams:
        return RELATIONS
    are_partners = other in partners_of(teams, seat)
    return [stance for stance in RELATIONS if (stance == "alliance") == are_partners]


def update_relations(players: Sequence[Player]) -> list[RelationChanged]:
    living = [seat for seat, player in enumerate(players) if player.alive]
    before = {
        (one, other): players[one].relations[other]
        for one, other in combinations(living, 2)
        if other in players[one].relations
    }

    def settle(pair: _Pair, relation: Relation) -> None:
        players[pair[0]].relations[pair[1]] = players[pair[1]].relations[pair[0]] = relation

    def conflicted(pair: _Pair) -> bool:
        return any(
            {players[seat].relations.get(third) for seat in pair} == {"war", "alliance"}
            for third in living
        )

    standing, proposed = list[_Pair](), list[_Pair]()
    for (one, other), was in before.items():
        wanted = prevailing(players[one].stances[other], players[other].stances[one])
        if wanted != "alliance":
            settle((one, other), wanted)
        elif was == "alliance":
            standing.append((one, other))
        else:
            settle((one, other), "peace")
            proposed.append((one, other))
    for one, other in [pair for pair in standing if conflicted(pair)]:
        settle((one, other), "peace")
        players[one].stances[other] = players[other].stances[one] = "peace"
    for pair in proposed:
        if not conflicted(pair):
            settle(pair, "alliance")
    return [
        RelationChanged(seat, other, players[seat].relations[other])
        for pair, was in before.items()
        for seat, other in (pair, pair[::-1])
        if players[seat].relations[other] != was
    ]

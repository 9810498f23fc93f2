"""A turn in progress: its own copy of the state, and what has happened so far."""

from collections.abc import Iterable
from random import Random

from msgspec import msgpack
from msgspec.structs import replace

from game.engine.ruleset import Seat
from game.games.starfall.rules.abilities import Abilities, faction_tech
from game.games.starfall.rules.chart import Chart
from game.games.starfall.rules.diplomacy import at_war
from game.games.starfall.rules.empire import Empire
from game.games.starfall.rules.events import Event
from game.games.starfall.rules.figures import Owner
from game.games.starfall.rules.ships import pooled
from game.games.starfall.rules.state import Fleet, State

_DECODER = msgpack.Decoder(State)


def copy_of(state: State) -> State:
    """Stars never change and memories are only ever replaced, so the copy shares those."""
    copy = _DECODER.decode(msgpack.encode(replace(state, stars={}, memories=[])))
    return replace(copy, stars=state.stars, memories=list(state.memories))


def guarded_stars(state: State) -> list[str]:
    fleets = state.fleets.values()
    return sorted({fleet.star for fleet in fleets if fleet.owner == "guardians" and fleet.star})


def abilities_of(state: State, owner: Owner) -> Abilities:
    if isinstance(owner, str):
        return Abilities(state.designs, faction_tech(owner, state.probe_tech), {}, {})
    player = state.players[owner]
    return Abilities(state.designs, player.tech, player.inventions, state.settings.levels_of(owner))


def empire_in(state: State, seat: Seat) -> Empire:
    """Its player, colonies and fleets are the state's own, not copies."""
    return Empire(
        seat,
        state.players[seat],
        abilities_of(state, seat),
        state.stars,
        state.stars,
        guarded_stars(state),
        {id_: colony for id_, colony in sorted(state.colonies.items()) if colony.owner == seat},
        {id_: fleet for id_, fleet in state.fleets.items() if fleet.owner == seat},
        state.settings.teams,
    )


def launch(state: State, fleet: Fleet, rng: Random) -> str:
    """Ids are random, since serial numbers would tell how many fleets there have been."""
    while (id_ := f"{rng.getrandbits(32):08x}") in state.fleets:
        pass
    state.fleets[id_] = fleet
    return id_


class Turn:
    def __init__(self, before: State, rng: Random) -> None:
        self.before, self.state, self.rng = before, copy_of(before), rng
        self.events: list[Event] = []
        self.present: dict[str, set[Owner]] = {}
        """Who had a fleet or the colony at each star where there was fighting."""
        self.fought: set[str] = set()
        """The fleets that were in a space battle."""
        self.recruits: list[str] = []
        """The fleets of ships built this turn."""
        self._absorbed_by: dict[str, str] = {}
        self._charts: dict[Owner, Chart] = {}

    def at_war(self, one: Owner, other: Owner) -> bool:
        return at_war(self.state.players, one, other)

    def chart(self, owner: Owner) -> Chart:
        """As the turn began."""
        if owner not in self._charts:
            self._charts[owner] = chart_of(self.before, owner)
        return self._charts[owner]

    def launch(self, fleet: Fleet) -> str:
        return launch(self.state, fleet, self.rng)

    def fleets_by_star(self) -> dict[str, list[str]]:
        ids: dict[str, list[str]] = {}
        for id_, fleet in self.state.fleets.items():
            if fleet.star is not None:
                ids.setdefault(fleet.star, []).append(id_)
        return dict(sorted(ids.items()))

    def merge(self, ids: Iterable[str]) -> str:
        """Keeps the lowest id that was there before this turn, if any was."""
        fleets = self.state.fleets
        kept, *others = sorted(ids, key=lambda id_: (id_ not in self.before.fleets, id_))
        self._absorbed_by |= dict.fromkeys(others, kept)
        if others:
            self._keep_from_wandering(kept, others)
            fleets[kept].ships = pooled(
                [fleets[kept].ships, *(fleets.pop(o).ships for o in others)]
            )
        return kept

    def _keep_from_wandering(self, kept: str, others: list[str]) -> None:
        """An explorer does not carry off the ships that it joins."""
        if isinstance(owner := self.state.fleets[kept].owner, int):
            player = self.state.players[owner]
            if not set(others) <= set(player.explorers):
                player.explorers = [id_ for id_ in player.explorers if id_ != kept]

    def heir_of(self, id_: str) -> str:
        """The fleet that holds this one's ships after the merges so far."""
        while id_ in self._absorbed_by:
            id_ = self._absorbed_by[id_]
        return id_

    def merge_fleets(self) -> None:
        alike: dict[tuple[object, ...], list[str]] = {}
        for id_, fleet in self.state.fleets.items():
            if fleet.star is not None:
                alike.setdefault((fleet.owner, fleet.star, *fleet.waypoints), []).append(id_)
        for ids in alike.values():
            if len(ids) > 1:
                self.merge(ids)


def chart_of(state: State, owner: Owner) -> Chart:
    colonies = (id_ for id_, colony in state.colonies.items() if colony.owner == owner)
    return Chart(state.stars, abilities_of(state, owner), colonies, guarded_stars(state))

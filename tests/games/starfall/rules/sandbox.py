"""Small Starfall positions, played through the ruleset as the site would."""

from random import Random

from game.games.starfall.rules.empire import empire_of
from game.games.starfall.rules.ships import pooled
from game.games.starfall.ruleset import RULESET


def star(x, y=0, **keys):
    return {"x": x, "y": y, **keys}


def row(drawing):
    """Stars on a line, a quarter of a unit to each character: `row("a   b")` puts b at 1."""
    return {letter: star(x / 4) for x, letter in enumerate(drawing) if letter != " "}


def colony(owner=0, population=1, factories=0, **keys):
    given = {"owner": owner, "population": population, "factories": factories}
    return given | {"policy": "exploit"} | keys


def fleet(owner, route, **ships):
    """`route` is the star where the fleet is, then its waypoints: "abc"."""
    return {"owner": owner, "star": route[0], "waypoints": list(route[1:]), "ships": ships}


def flying(owner, x, route, speed=0.4, **ships):
    place = {"x": x, "y": 0, "speed": speed}
    return {"owner": owner, "waypoints": list(route), "ships": ships} | place


def related(count, war=(), alliance=(), **extras):
    """Players who have all met. Pairs are written "01"; `p0={...}` adds to seat 0."""

    def bond(pair):
        pair = "".join(map(str, sorted(pair)))
        return "war" if pair in war else "alliance" if pair in alliance else "peace"

    return [
        {"relations": {str(other): bond((seat, other)) for other in range(count) if other != seat}}
        | extras.get(f"p{seat}", {})
        for seat in range(count)
    ]


def enemies(**extras):
    return related(2, war=["01"], **extras)


class Game:
    """Gives a far-off colony to each living seat that has none, lest it be eliminated."""

    def __init__(self, stars=None, colonies=None, fleets=None, players=({}, {}), **keys):
        stars, colonies = dict(stars or row("a")), dict(colonies or {})
        for seat, player in enumerate(players):
            if player.get("alive", True) and all(c["owner"] != seat for c in colonies.values()):
                stars[f"far{seat}"], colonies[f"far{seat}"] = star(50 * seat, 50), colony(seat)
        settings = RULESET.parse_settings(keys.pop("settings", {}), len(players))
        self.rng = Random(keys.pop("seed", 1))
        position = {"stars": stars, "colonies": colonies, "fleets": fleets or {}}
        position |= {"players": list(players), **keys}
        self.state = RULESET.from_position(settings, len(players), position, self.rng)

    def play(self, *raw_orders, turns=1):
        """The orders, by seat, are given on the first of the turns."""
        for turn in range(turns):
            given = dict(enumerate(raw_orders)) if turn == 0 else {}
            orders = {
                seat: RULESET.parse_orders(self.view(seat), given.get(seat, {}))
                for seat in RULESET.waiting_on(self.state)
            }
            self.last = RULESET.resolve(self.state, orders, self.rng)
            self.state = self.last.state
        return self

    def view(self, seat=0):
        return RULESET.view(self.state, seat)

    def empire(self, raw_orders=None, seat=0):
        view = self.view(seat)
        return empire_of(view, RULESET.parse_orders(view, raw_orders or {}))

    def __getitem__(self, star):
        return self.state.colonies[star]

    @property
    def me(self):
        return self.state.players[0]

    def fleets(self, owner=0):
        return [fleet for fleet in self.state.fleets.values() if fleet.owner == owner]

    def ships(self, owner=0):
        return pooled(fleet.ships for fleet in self.fleets(owner))

    def events(self, kind):
        return [event for event in self.last.events if isinstance(event, kind)]

    def reported(self, viewer, kind):
        return [event for event in self.last.reports[viewer].events if isinstance(event, kind)]


def generated(seats=2, seed=1, **settings):
    game = Game.__new__(Game)
    game.rng = Random(seed)
    game.state = RULESET.start(RULESET.parse_settings(settings, seats), seats, game.rng)
    return game


def move(fleet, to, **keys):
    return {"moves": [{"fleet": fleet, "to": to, **keys}]}

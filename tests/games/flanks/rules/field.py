"""Sets up positions and battles in the rulebook's own shorthand."""

from random import Random

from game.games.flanks.rules.battle import fight
from game.games.flanks.rules.figures import FIGURES
from game.games.flanks.rules.orders import Deployment
from game.games.flanks.ruleset import RULESET


def troops(text):
    """Reads "300/10/0", or "-" for nobody."""
    return (0, 0, 0) if text == "-" else tuple(map(int, text.split("/")))


def line(text):
    return tuple(map(troops, text.split()))


def garrisons(text):
    """Reads "B2 300/0/0, B3 0/5/0"."""
    return {name: troops(body) for name, body in map(str.split, filter(None, text.split(",")))}


def marches(text):
    """Reads "B2 C2 300/0/0, B3 C3 0/5/0"."""
    orders = map(str.split, filter(None, text.split(",")))
    return {"marches": [{"from": a, "to": b, "troops": troops(body)} for a, b, body in orders]}


def deployed(region, text, retreat_at=30):
    return {"battles": {region: {"flanks": line(text), "retreat_at": retreat_at}}}


class Draws(Random):
    """Gives these percentages of restored casualties."""

    def __new__(cls, *percents):
        return super().__new__(cls)

    def __init__(self, *percents):
        super().__init__(0)
        self.percents = iter(percents)

    def randint(self, lowest, highest):
        return next(self.percents)


def battle(region, west, east, defender=None, retreat_at=(30, 30), rng=None):
    plans = [Deployment(line(text), at) for text, at in zip((west, east), retreat_at, strict=True)]
    return fight(FIGURES, region, defender, plans, rng or Random(1))


class Field:
    """With troops given, each headquarters also has a guard of one, unless `guards` is off."""

    def __init__(self, west=None, east=None, *, guards=True, settings=None, seed=1, **position):
        if west is not None:
            homes = [garrisons(f"{home} 1/0/0" if guards else "") for home in ("A2", "E2")]
            position["troops"] = [homes[0] | garrisons(west), homes[1] | garrisons(east)]
        self.rng, self.steps = Random(seed), []
        parsed = RULESET.parse_settings(settings or {}, 2)
        self.state = RULESET.from_position(parsed, 2, {"clouds": []} | position, self.rng)

    def view(self, viewer):
        return RULESET.view(self.state, viewer)

    def orders(self, seat, raw):
        return RULESET.parse_orders(self.view(seat), marches(raw) if isinstance(raw, str) else raw)

    def play(self, west="", east="", rng=None):
        orders = {seat: self.orders(seat, raw) for seat, raw in enumerate((west, east))}
        self.steps.append(RULESET.resolve(self.state, orders, rng or self.rng))
        self.state = self.steps[-1].state
        return self

    def at(self, region, seat):
        return self.state.troops[seat].get(region)

    def events(self, kind):
        return [event for event in self.steps[-1].events if isinstance(event, kind)]

    @property
    def outcome(self):
        return RULESET.outcome(self.state)

"""Which branch to research."""

from game.games.starfall.bots.ancient import goes_all_out
from game.games.starfall.bots.picture import Picture
from game.games.starfall.rules.figures import BRANCHES, Branch, level_cost
from game.games.starfall.rules.inventions import Invention

_INVENTION_PULL = 1.5
_WARLIKE_INTEREST = 0.8
"""A level of mathematics or physics strengthens every ship that is already built."""
_LEAST_WARLIKE, _INTEREST_A_TURN, _MOST_IN_PEACE = 0.2, 0.05, 0.35
"""So the interest grows with the fleets, measured in turns of the bot's industry."""
_ALARMING_TURNS = 3
_WORTH_IN_LEVELS: dict[Invention, float] = {
    "natalism_policy": 1.5,
    "cryogenesis": 0.8,
    "zoning": 0.4,
}
"""The inventions that make colonies grow, against a level of chemistry or sociology."""
_GROWTH_BRANCHES: tuple[Branch, ...] = ("chemistry", "sociology")
_WANTED_ANYWAY, _LAST_GROWTH_TURN = 0.7, 60
_SCHOLARS_TURN = 52
"""Until then colony ships are what is short, and chemistry builds them."""


def choose_branch(picture: Picture, arming: bool) -> Branch:
    me, doctrine, warlike = picture.me, picture.doctrine, _WARLIKE_INTEREST
    at_war = bool(picture.enemies) or goes_all_out(picture)
    if doctrine.reads_the_enemy:
        if picture.view.turn < _LAST_GROWTH_TURN and (step := _towards_growth(picture)):
            return step
        arming |= picture.view.turn >= doctrine.guardians_turn and bool(picture.view.guarded)
        rival = max(map(picture.power_of, picture.rivals), default=0.0)
        arming |= rival > _ALARMING_TURNS * picture.power_a_turn
        turns = max(picture.power(picture.ships), rival) / (picture.power_a_turn or 1)
        most = warlike if at_war else _MOST_IN_PEACE
        warlike = min(most, _LEAST_WARLIKE + _INTEREST_A_TURN * turns)
    interests = dict(doctrine.interests)
    if picture.view.turn >= _SCHOLARS_TURN and not at_war:
        interests["sociology"] *= doctrine.scholarship
    wanted = {
        branch
        for card in me.locked.values()
        for branch, level in card.requires.items()
        if level == me.tech[branch] + 1
    }

    def price(branch: Branch) -> float:
        interest = max(interests[branch], warlike * arming)
        pull = _INVENTION_PULL if branch in wanted else 1.0
        return (level_cost(me.tech[branch] + 1) - me.progress[branch]) / interest / pull

    return min(BRANCHES, key=price)


def _towards_growth(picture: Picture) -> Branch | None:
    """The next step to an invention that makes colonies grow, if the detour is short enough."""
    me = picture.me
    usual = level_cost(min(me.tech[branch] for branch in _GROWTH_BRANCHES) + 1)
    for name, worth in _WORTH_IN_LEVELS.items():
        requires = me.locked[name].requires if name in me.locked else {}
        costs = {
            branch: sum(map(level_cost, range(me.tech[branch] + 1, level + 1)))
            - me.progress[branch]
            for branch, level in requires.items()
            if level > me.tech[branch]
        }
        anyway = sum(costs.get(branch, 0.0) for branch in _GROWTH_BRANCHES)
        if costs and sum(costs.values()) - _WANTED_ANYWAY * anyway <= worth * usual:
            return min(costs, key=costs.__getitem__)
    return None

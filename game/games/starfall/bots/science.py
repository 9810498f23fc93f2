"""Which branch to research."""

from game.games.starfall.bots.picture import Picture
from game.games.starfall.rules.figures import BRANCHES, Branch, level_cost

_INVENTION_PULL = 1.5
_WARLIKE_INTEREST = 0.8
"""A level of mathematics or physics strengthens every ship that is already built."""


def choose_branch(picture: Picture, arming: bool) -> Branch:
    me, interests = picture.me, picture.doctrine.interests
    wanted = {
        branch
        for card in me.locked.values()
        for branch, level in card.requires.items()
        if level == me.tech[branch] + 1
    }

    due = picture.view.turn >= picture.doctrine.guardians_turn
    arming |= due and bool(picture.view.guarded) and picture.doctrine.reads_the_enemy

    def price(branch: Branch) -> float:
        interest = max(interests[branch], _WARLIKE_INTEREST * arming)
        pull = _INVENTION_PULL if branch in wanted else 1.0
        return (level_cost(me.tech[branch] + 1) - me.progress[branch]) / interest / pull

    return min(BRANCHES, key=price)

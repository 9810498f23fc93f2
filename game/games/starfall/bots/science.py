"""Which branch to research."""

from game.games.starfall.bots.picture import Picture
from game.games.starfall.rules.figures import BRANCHES, Branch, level_cost

_INVENTION_PULL = 1.5


def choose_branch(picture: Picture, arming: bool) -> Branch:
    me, interests = picture.me, picture.doctrine.interests
    wanted = {
        branch
        for card in me.locked.values()
        for branch, level in card.requires.items()
        if level == me.tech[branch] + 1
    }

    def price(branch: Branch) -> float:
        interest = max(interests.values()) if arming else interests[branch]
        pull = _INVENTION_PULL if branch in wanted else 1.0
        return (level_cost(me.tech[branch] + 1) - me.progress[branch]) / interest / pull

    return min(BRANCHES, key=price)

"""What the contract suite needs to know about Three Flanks."""

from game.games.flanks.rules.regions import NEIGHBOURS, enemy_of
from game.games.flanks.rules.state import Column

SETTINGS = {"turns": 6, "clouds": 6}


def change_hidden(state, seat, rng):
    def anyone():
        return rng.randint(1, 900), rng.randint(0, 9), rng.randint(0, 9)

    enemy = enemy_of(seat)
    state.marches = [march for march in state.marches if march.is_seen_by(seat, state.clouds)]
    for cloud in state.clouds:
        if cloud in state.battles:
            state.troops[enemy][cloud] = anyone()
        elif state.owners[cloud] == enemy and not state.troops[enemy].pop(cloud, None):
            state.station(enemy, cloud, anyone())
        ends = rng.sample([cloud, rng.choice(NEIGHBOURS[cloud])], 2)
        state.marches.insert(0, Column(enemy, *ends, anyone(), state.turn + 1))
    garrisons = list(state.troops[enemy].items())
    state.troops[enemy] = dict(rng.sample(garrisons, len(garrisons)))

"""When a game ends, who ranks where, and what it is worth."""

from math import inf

from game.engine.facts import Fact
from game.engine.ruleset import Outcome, Seat, Standing, rank
from game.games.starfall.rules.diplomacy import allies_of
from game.games.starfall.rules.state import Ending, Player, State

FIRST_PAID_TURN = 40


def survivors(state: State) -> list[Seat]:
    return [seat for seat, player in enumerate(state.players) if player.alive]


def ending_of(state: State) -> Ending | None:
    """Asked as `state.turn` ends."""
    living, limit = survivors(state), state.settings.turn_limit
    if not living:
        return "extinction"
    if state.settings.mode == "survival":
        return None
    if len(living) == 1:
        return "conquest"
    if any({seat, *allies_of(state.players[seat])} >= {*living} for seat in living):
        return "alliance"
    return "turn_limit" if limit is not None and state.turn >= limit else None


def waiting_on(state: State) -> list[Seat]:
    return [] if state.ending else survivors(state)


def outcome(state: State) -> Outcome | None:
    return _ranking(state) if state.ending else None


def _ranking(state: State) -> Outcome:
    def merit(player: Player) -> tuple[float, float]:
        lasted = (player.eliminated_on or 0) if state.settings.mode == "survival" else 0
        return inf if player.alive else lasted, round(player.score, 9)

    players = state.players
    return Outcome(rank([merit(player) for player in players]), [each.score for each in players])


def standing(state: State) -> Standing:
    waves, unpaid = None, None
    # Once the game is over, the turn that it ended on is the one before `state.turn`.
    early = state.turn - bool(state.ending) < FIRST_PAID_TURN
    if state.settings.mode == "survival":
        waves = [player.waves if state.generated else 0 for player in state.players]
        early = not any(waves)
    if not state.generated:
        unpaid = Fact("not_generated")
    elif early and state.ending in ("alliance", "turn_limit"):
        kind = "early_alliance" if state.ending == "alliance" else "early_turn_limit"
        unpaid = Fact(kind, {"turn": FIRST_PAID_TURN})
    return Standing(
        outcome=_ranking(state),
        early=early,
        unpaid=unpaid,
        out=[seat for seat, player in enumerate(state.players) if not player.alive],
        progress=waves,
    )

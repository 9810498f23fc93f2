"""When a game ends, who ranks where, and what it is worth."""

from math import inf

from game.engine.facts import Fact
from game.engine.ruleset import Outcome, Seat, Standing, rank
from game.engine.teams import team_of
from game.games.starfall.rules.diplomacy import allies_of
from game.games.starfall.rules.state import Ending, State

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
    if len({team_of(state.settings.teams, seat) for seat in living}) == 1:
        return "conquest"
    if any({seat, *allies_of(state.players[seat])} >= {*living} for seat in living):
        return "alliance"
    return "turn_limit" if limit is not None and state.turn >= limit else None


def waiting_on(state: State) -> list[Seat]:
    return [] if state.ending else survivors(state)


def outcome(state: State) -> Outcome | None:
    return _ranking(state) if state.ending else None


def _ranking(state: State) -> Outcome:
    players = state.players

    def merit(seat: Seat) -> tuple[float, float]:
        lasted = (players[seat].eliminated_on or 0) if state.settings.mode == "survival" else 0
        survives = any(players[each].alive for each in team_of(state.settings.teams, seat))
        return inf if survives else lasted, round(joint_score(state, seat), 9)

    merits = [merit(seat) for seat in range(len(players))]
    return Outcome(rank(merits), [each.score for each in players])


def joint_score(state: State, seat: Seat) -> float:
    """Without teams, the seat's own."""
    return sum(state.players[each].score for each in team_of(state.settings.teams, seat))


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

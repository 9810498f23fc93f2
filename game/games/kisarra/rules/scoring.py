"""Frags, score, and who is still playing."""

import math
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.engine.errors import SetupError
from game.engine.facts import Fact
from game.engine.ruleset import Outcome, Standing, rank
from game.engine.sentences import sentence
from game.engine.teams import team_of
from game.games.kisarra.rules.opening import INCOME_KG
from game.games.kisarra.rules.settings import Settings
from game.games.kisarra.rules.state import Player, State, Tally, Unit


def first_quarter(settings: Settings) -> int:
    """Its last turn."""
    return settings.turns // 4


def frag_factor(settings: Settings, turn: int) -> float:
    plateau = first_quarter(settings)
    fallen = max(0, turn - plateau) / (settings.turns - plateau)
    return settings.frag_factor_max - fallen * (settings.frag_factor_max - settings.frag_factor_min)


def whole(figure: float) -> int:
    return math.floor(figure + 0.5)


def score_of(collected: float, frags: float) -> int:
    return whole(min(collected, frags))


def with_income(history: Sequence[Tally], *, over: bool, seats: int = 1) -> list[Tally]:
    """Each turn's tally as it stood once the next turn's income, if any, had come in.

    `seats` is the size of the team whose history it is."""
    paid = history[:-1] if over else history
    raised = [(past.collected + seats * INCOME_KG, past.frags) for past in paid]
    return [*(Tally(*halves, score_of(*halves)) for halves in raised), *history[len(paid) :]]


def tally(state: State, seat: int) -> Tally:
    """The seat's own Betirium and frags, with the score of its team."""
    return replace(_own_tally(state, seat), score=joint_tally(state, seat).score)


def joint_tally(state: State, seat: int) -> Tally:
    """Without teams, the seat's own."""
    return pooled([_own_tally(state, each) for each in team_of(state.settings.teams, seat)])


def pooled(tallies: Sequence[Tally]) -> Tally:
    collected, frags = sum(t.collected for t in tallies), sum(t.frags for t in tallies)
    return Tally(collected, frags, score_of(collected, frags))


def _own_tally(state: State, seat: int) -> Tally:
    return tally_of(state.players[seat], (u for u in state.units.values() if u.owner == seat))


def tally_of(player: Player, units: Iterable[Unit]) -> Tally:
    """Betirium spent on units is no part of what a player has collected."""
    carried = sum(unit.cargo for unit in units)
    collected = player.stock + player.spent_on_supplies + carried
    return Tally(collected, player.frags, score_of(collected, player.frags))


def waiting_on(state: State) -> Sequence[int]:
    if state.over:
        return []
    return [seat for seat, player in enumerate(state.players) if not player.surrendered]


def sides_left(state: State) -> int:
    """The teams, or lone players, that have not surrendered."""
    playing = (seat for seat, player in enumerate(state.players) if not player.surrendered)
    return len({team_of(state.settings.teams, seat) for seat in playing})


def outcome(state: State) -> Outcome | None:
    return _ranking(state) if state.over else None


def standing(state: State) -> Standing:
    early = state.turn - 1 + state.over <= first_quarter(state.settings)
    gone = [seat for seat, player in enumerate(state.players) if player.surrendered]
    unpaid = Fact("early_surrender") if state.over and early else None
    return Standing(outcome=_ranking(state), early=early, unpaid=unpaid, out=gone, surrendered=gone)


def reinstate(state: State, seat: int) -> State:
    if state.over:
        raise SetupError("", sentence("the game is over"))
    if seat not in standing(state).surrendered:
        raise SetupError("", sentence("that player has not surrendered"))
    players = list(state.players)
    players[seat] = replace(players[seat], surrendered=False)
    return replace(state, players=players)


def _ranking(state: State) -> Outcome:
    seats, settings = range(len(state.players)), state.settings
    scores = [joint_tally(state, seat).score for seat in seats]
    forfeits = [
        settings.surrender_forfeits
        and all(state.players[each].surrendered for each in team_of(settings.teams, seat))
        for seat in seats
    ]
    merits = [(not forfeit, score) for forfeit, score in zip(forfeits, scores, strict=True)]
    return Outcome(ranks=rank(merits), scores=scores)

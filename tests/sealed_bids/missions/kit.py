from game.engine.missions.survey import MissionKit, Piece, Survey
from tests.sealed_bids.ruleset import Orders


def survey(view, draft):
    return Survey(view.turn, [], {"bid": draft.bid} if draft else {})


def pieces(state):
    """A coin for each point that a seat has bid."""
    coin = frozenset({"coin"})
    return [Piece(seat, coin, count=total) for seat, total in enumerate(state.totals)]


KIT = MissionKit(
    survey=survey,
    pieces=pieces,
    rivals={"miser": lambda view, rng: Orders(bid=2)},
    tags={"coin": "coins"},
    rival_labels={"miser": "Miser"},
)

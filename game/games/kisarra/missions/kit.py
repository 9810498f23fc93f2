"""What Kisarra's missions can count."""

from game.engine.missions.survey import MissionKit, Piece, Survey
from game.games.kisarra.rules.orders import Orders
from game.games.kisarra.rules.state import State
from game.games.kisarra.rules.view import View


def survey(view: View, draft: Orders | None) -> Survey:
    assert view.me is not None
    seen = [
        Piece(unit.owner, frozenset({unit.kind, f"#{id_}"}), unit.position)
        for id_, unit in view.units.items()
    ]
    return Survey(view.turn, seen, {"collected": view.me.collected, "frags": view.me.frags})


def pieces(state: State) -> list[Piece]:
    return [
        Piece(unit.owner, frozenset({unit.kind, f"#{id_}"}), unit.position)
        for id_, unit in state.units.items()
    ]


KIT: MissionKit[State, View, Orders] = MissionKit(survey=survey, pieces=pieces)

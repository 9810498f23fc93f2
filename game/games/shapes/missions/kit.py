"""What the missions of Shapes can count. `docs/formats/shapes.md` lists the words."""

from game.engine.missions.survey import MissionKit, Piece, Survey
from game.engine.sentences import gettext_noop
from game.games.shapes.missions.rivals import RIVALS
from game.games.shapes.rules.capture import grip
from game.games.shapes.rules.field import Field
from game.games.shapes.rules.orders import Action
from game.games.shapes.rules.pieces import FORTS
from game.games.shapes.rules.state import State, View


def survey(view: View, draft: Action | None) -> Survey:
    assert view.seat is not None
    field = Field(view)
    figures = {
        "points": view.points[view.seat],
        "acted": view.acted,
        "income": field.income(view.seat),
        "territory": sum(owner == view.seat for owner in field.territory.values()),
    }
    # Claiming a zone is not a turn of its own.
    return Survey(max(view.round, 1), pieces(view), figures)


def pieces(state: State) -> list[Piece]:
    field, found = Field(state), []
    for piece in state.pieces:
        rivals = (seat for seat in range(len(state.points)) if seat != piece.owner)
        is_fort, on_foot = piece.kind in FORTS, piece.kind == "troop"
        facts = {
            piece.kind: True,
            f"#{piece.id}": True,
            "fort": is_fort,
            "besieged": is_fort and any(grip(field, piece, seat).closed for seat in rivals),
            "full": piece.troops and not field.room_in(piece),
        }
        tags = frozenset(word for word, is_so in facts.items() if is_so)
        found.append(Piece(piece.owner, tags, piece.at, count=piece.troops if on_foot else 1))
        if riders := (0 if on_foot else piece.troops + sum(piece.planes)):
            found.append(Piece(piece.owner, frozenset({"rider"}), piece.at, count=riders))
    return found


KIT: MissionKit[State, View, Action] = MissionKit(
    survey=survey,
    pieces=pieces,
    rivals=RIVALS,
    tags={
        "home": gettext_noop("home bases"),
        "advanced": gettext_noop("advanced bases"),
        "fort": gettext_noop("bases of any kind"),
        "troop": gettext_noop("troops on foot"),
        "rider": gettext_noop("passengers"),
        "car": gettext_noop("cars"),
        "tank": gettext_noop("tanks"),
        "boat": gettext_noop("boats"),
        "plane": gettext_noop("planes"),
        "carrier": gettext_noop("carriers"),
        "base": gettext_noop("plain bases"),
        "artillery": gettext_noop("artillery"),
        "trap": gettext_noop("traps"),
        "full": gettext_noop("full pieces"),
    },
    figures={
        "points": gettext_noop("Action points"),
        "income": gettext_noop("Income"),
        "territory": gettext_noop("Territory"),
    },
    rival_labels={
        "sentry": gettext_noop("Sentry"),
        "besieger": gettext_noop("Besieger"),
    },
)

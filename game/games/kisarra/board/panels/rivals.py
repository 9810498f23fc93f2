"""The other players, peace and war with each, and surrender."""

from django.http import QueryDict
from django.utils.translation import gettext

from game.boards.board import Context
from game.games.kisarra.board.viewpoint import KisarraViewpoint, draft_of
from game.games.kisarra.rules.view import Me, View


def context(viewpoint: KisarraViewpoint, query: QueryDict) -> Context:
    view, me, draft = viewpoint.view, viewpoint.view.me, draft_of(viewpoint)
    if me is None:
        return {}
    return {
        "diplomacy": view.settings.diplomacy,
        "forfeits": view.settings.surrender_forfeits,
        "surrendering": draft.surrender,
        "surrendered": me.surrendered,
        "rivals": [
            {
                "seat": seat,
                "name": name,
                "surrendered": seat in view.surrendered,
                "drafted": seat in draft.diplomacy,
                **_relations(view, me, seat),
            }
            for seat, name in enumerate(viewpoint.names)
            if seat != view.seat and seat not in view.partners
        ],
        "partners": [
            {"seat": seat, "name": viewpoint.names[seat], "surrendered": seat in view.surrendered}
            for seat in view.partners
        ],
    }


def _relations(view: View, me: Me, seat: int) -> dict[str, str]:
    """How things stand, and the one step that would change them."""
    if seat in me.peace:
        row = (
            gettext("At peace"),
            "war",
            gettext("Declare war"),
            gettext("War resumes when this turn ends."),
        )
    elif seat in me.offered:
        row = (
            gettext("At war. Your offer of peace stands"),
            "war",
            gettext("Withdraw offer"),
            gettext("You withdraw it."),
        )
    elif seat in view.offers:
        row = (
            gettext("At war, and offers you peace"),
            "peace",
            gettext("Accept peace"),
            gettext("You accept."),
        )
    else:
        row = (gettext("At war"), "peace", gettext("Offer peace"), gettext("You offer peace."))
    return dict(zip(("standing", "stance", "step", "effect"), row, strict=True))

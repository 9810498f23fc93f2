"""What the missions of Three Flanks can count. `docs/formats/flanks.md` lists the words."""

from collections.abc import Iterator

from game.engine.missions.survey import MissionKit, Piece, Survey
from game.engine.sentences import gettext_noop
from game.games.flanks.missions.rivals import RIVALS
from game.games.flanks.rules.orders import Orders, default_orders
from game.games.flanks.rules.regions import FLANK_NAMES, HEADQUARTERS, TOWNS, enemy_of
from game.games.flanks.rules.scoring import income
from game.games.flanks.rules.state import State
from game.games.flanks.rules.troops import ARM_NAMES, ARMS, Troops, less, only, total
from game.games.flanks.rules.view import View, unfog


def survey(view: View, draft: Orders | None) -> Survey:
    assert view.seat is not None
    figures = {
        "income": income(view.owners, view.seat),
        "lost": sum(view.losses[view.seat]),
        "killed": sum(view.losses[enemy_of(view.seat)]),
        "battles": len(view.battles),
    }
    return Survey(view.turn, list(_pieces(view, draft or Orders())), figures)


def pieces(state: State) -> list[Piece]:
    return list(_pieces(unfog(state), Orders()))


def _pieces(view: View, draft: Orders) -> Iterator[Piece]:
    for name, owner in view.owners.items():
        facts = {
            "region": True,
            "town": name in TOWNS,
            "headquarters": name in HEADQUARTERS,
            "battle": name in view.battles,
            "clouded": name in view.clouds,
        }
        yield Piece(owner, frozenset(word for word in facts if facts[word]), place=name)
    for seat, garrisons in enumerate(view.troops):
        marches = draft.marches if seat == view.seat else []
        for name, troops in garrisons.items():
            leaving = total(march.troops for march in marches if march.origin == name)
            yield from _by_arm(seat, less(troops, leaving), name, "troops", "standing")
    for column in view.marches:
        yield from _by_arm(column.seat, column.troops, column.goal, "troops", "marching")
    for march in draft.marches:
        turns = view.figures.march_turns(march.troops, march.goal)
        faster = only(march.troops, *(a for a in ARMS if view.figures.pace(a, march.goal) < turns))
        yield from _by_arm(view.seat, less(march.troops, faster), march.goal, "troops", "marching")
        yield from _by_arm(view.seat, faster, march.goal, "troops", "marching", "slowed")
    if view.seat is not None:
        for name, plan in (default_orders(view).battles | draft.battles).items():
            for flank, troops in zip(FLANK_NAMES, plan.flanks, strict=True):
                for arm, count in zip(ARM_NAMES, troops, strict=True):
                    yield Piece(view.seat, frozenset({f"{flank}:{arm}"}), place=name, count=count)


def _by_arm(seat: int | None, troops: Troops, place: str, *tags: str) -> Iterator[Piece]:
    for arm, count in zip(ARM_NAMES, troops, strict=True):
        yield Piece(seat, frozenset({arm, *tags}), place=place, count=count)


KIT: MissionKit[State, View, Orders] = MissionKit(
    survey=survey,
    pieces=pieces,
    rivals=RIVALS,
    tags={
        "region": gettext_noop("regions"),
        "town": gettext_noop("towns"),
        "headquarters": gettext_noop("headquarters"),
        "troops": gettext_noop("troops"),
        "infantry": gettext_noop("infantry"),
        "helicopters": gettext_noop("helicopters"),
        "armor": gettext_noop("armor"),
        "standing": gettext_noop("standing troops"),
        "marching": gettext_noop("marching troops"),
    },
    figures={
        "income": gettext_noop("Income"),
        "battles": gettext_noop("Battles"),
        "killed": gettext_noop("Enemy losses"),
        "lost": gettext_noop("Own losses"),
    },
    rival_labels={
        "invader": gettext_noop("Invader"),
        "drillmaster": gettext_noop("Drillmaster"),
    },
)

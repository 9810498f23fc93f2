"""Marches and deployments, checked against the sender's own troops alone."""

from typing import Annotated

from msgspec import Meta, Struct, field

from game.engine.errors import IllegalOrdersError, MalformedOrdersError
from game.engine.parsing import parse
from game.engine.sentences import sentence
from game.games.flanks.rules.lines import in_thirds
from game.games.flanks.rules.regions import REGIONS, check_border, region_named
from game.games.flanks.rules.troops import ARM_NAMES, ARMS, NOBODY, GivenTroops, Troops, less, total
from game.games.flanks.rules.view import View

MOST_PARTS = 2
MOST_MARCHES = len(REGIONS) * len(ARMS) * MOST_PARTS
USUAL_RETREAT_AT = 30
HIGHEST_RETREAT_AT = 90


class March(Struct, frozen=True, forbid_unknown_fields=True):
    origin: str = field(name="from")
    goal: str = field(name="to")
    troops: GivenTroops


class Deployment(Struct, frozen=True, forbid_unknown_fields=True):
    flanks: tuple[GivenTroops, GivenTroops, GivenTroops]
    retreat_at: Annotated[int, Meta(ge=0, le=HIGHEST_RETREAT_AT)] = USUAL_RETREAT_AT


class Orders(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    marches: Annotated[list[March], Meta(max_length=MOST_MARCHES)] = []
    battles: Annotated[dict[str, Deployment], Meta(max_length=len(REGIONS))] = {}


def default_orders(view: View) -> Orders:
    return Orders(battles={name: Deployment(in_thirds(view.own[name])) for name in view.battles})


def parse_orders(view: View, raw: object) -> Orders:
    given = parse(raw, Orders, MalformedOrdersError)
    if view.phase == "deploy":
        if given.marches:
            raise IllegalOrdersError(
                "marches", sentence("this step is for deploying, so nobody can march")
            )
        return Orders(battles=default_orders(view).battles | _deployments(view, given.battles))
    if given.battles:
        raise IllegalOrdersError(
            "battles", sentence("this step is for marching; there is no battle yet")
        )
    marches = [_march(march, f"marches[{index}]") for index, march in enumerate(given.marches)]
    for origin in dict.fromkeys(march.origin for march in marches):
        parts = [march.troops for march in marches if march.origin == origin]
        _check_split(origin, view.own.get(origin, NOBODY), parts)
    return Orders(marches=marches)


def _march(given: March, place: str) -> March:
    origin = region_named(given.origin, IllegalOrdersError, f"{place}.from")
    goal = region_named(given.goal, IllegalOrdersError, f"{place}.to")
    check_border(origin, goal, IllegalOrdersError, f"{place}.to")
    if not any(given.troops):
        raise IllegalOrdersError(f"{place}.troops", sentence("a march needs at least one unit"))
    return March(origin, goal, given.troops)


def _check_split(origin: str, present: Troops, leaving: list[Troops]) -> None:
    staying = less(present, total(leaving))
    for arm, name in enumerate(ARM_NAMES):
        if staying[arm] < 0:
            ordered = present[arm] - staying[arm]
            raise IllegalOrdersError(
                "marches",
                sentence(
                    "you have %(present)s %(arm)s in %(origin)s, but ordered out %(ordered)s",
                    present=present[arm],
                    arm=sentence(name),
                    origin=origin,
                    ordered=ordered,
                ),
            )
        if sum(part[arm] > 0 for part in (staying, *leaving)) > MOST_PARTS:
            raise IllegalOrdersError(
                "marches",
                sentence(
                    "the %(arm)s in %(origin)s can split in two parts at most, counting any "
                    "that stay",
                    arm=sentence(name),
                    origin=origin,
                ),
            )


def _deployments(view: View, given: dict[str, Deployment]) -> dict[str, Deployment]:
    deployments = {}
    for key, deployment in given.items():
        region = region_named(key, IllegalOrdersError, "battles")
        place = f"battles.{region}"
        if region not in view.battles:
            raise IllegalOrdersError(
                place, sentence("there is no battle in %(region)s", region=region)
            )
        if region in deployments:
            raise IllegalOrdersError(place, sentence("%(region)s is deployed twice", region=region))
        present, placed = view.own[region], total(deployment.flanks)
        for arm, name in enumerate(ARM_NAMES):
            if placed[arm] != present[arm]:
                raise IllegalOrdersError(
                    f"{place}.flanks",
                    sentence(
                        "you have %(present)s %(arm)s in %(region)s, but deployed %(placed)s",
                        present=present[arm],
                        arm=sentence(name),
                        region=region,
                        placed=placed[arm],
                    ),
                )
        deployments[region] = deployment
    return deployments

"""A colony's settings, and what they will make of its next turns."""

from django.utils.translation import gettext, gettext_lazy, ngettext

from game.boards.board import Context
from game.engine.sentences import gettext_noop
from game.games.starfall.board.markup import annotated, explained, icon, query, tally
from game.games.starfall.board.phrases import SHIP_ROLES, number, title, when
from game.games.starfall.board.rallies import rally_choices, rally_of
from game.games.starfall.board.screen import Screen
from game.games.starfall.rules.breakdown import Figure, Term, figure
from game.games.starfall.rules.colonies import ColonyForecast, stimulus_wanted
from game.games.starfall.rules.construction import factory_cost, postponed
from game.games.starfall.rules.empire import Empire
from game.games.starfall.rules.figures import SHIPS, WARSHIPS, Project, title_of
from game.games.starfall.rules.outlook import HORIZON, Delivery, schedules
from game.games.starfall.rules.state import Colony

FOCUS_HELP = {
    "construction": gettext_lazy("Builds the queue. Industry that is left over goes to research."),
    "research": gettext_lazy(
        "Builds no ships. Industry that factories do not take goes to research."
    ),
}
POLICY_HELP = {
    "exploit": gettext_lazy("Builds no factories."),
    "normal": gettext_lazy("Builds the factories that its people can use, before any ship."),
    "expand": gettext_lazy("Builds factories up to the limit, before any ship."),
}
QUEUE_LABELS = {
    "battleship": gettext_lazy("Queue a battleship"),
    "destroyer": gettext_lazy("Queue a destroyer"),
    "cruiser": gettext_lazy("Queue a cruiser"),
    "transport": gettext_lazy("Queue a transport"),
    "colony_ship": gettext_lazy("Queue a colony ship"),
}
_LONGEST_OUTLOOK = 5


def research_of(forecast: ColonyForecast) -> Figure:
    active = Term("+", gettext_noop("Active research"), forecast.active_research.value)
    return figure(gettext_noop("Passive research"), forecast.passive_research.value, active)


def context(screen: Screen, empire: Empire, star: str) -> Context:
    colony, economy = empire.colonies[star], screen.forecast(empire)
    forecast, deliveries = economy.colonies[star], [] if screen.over else schedules(empire)[star]
    rally, rallies = rally_of(empire, star), dict(rally_choices(empire))
    if rally.trouble:
        rallies[rally.value] = rally.label
    wanted = stimulus_wanted(colony, empire.abilities)
    return {
        "edit": query(do="colony", star=star) + "&set=",
        "now": colony,
        "stocks": _stocks(colony, forecast),
        "outputs": [
            (gettext("Industry"), explained(gettext("Industry"), forecast.industry)),
            (gettext("Supplies"), explained(gettext("Supplies made"), forecast.supplies)),
            (
                gettext("Passive research"),
                explained(gettext("Passive research"), forecast.passive_research),
            ),
            (
                gettext("Active research"),
                explained(gettext("Active research"), forecast.active_research),
            ),
        ],
        "shielding": explained(gettext("Bombardment taken"), empire.abilities.shielding, "÷"),
        "strength": explained(
            gettext("Strength of one troop"), empire.abilities.ground_strength, "×"
        ),
        "switches": [
            (
                "focus",
                gettext("Focus"),
                colony.focus,
                [(key, title(key)) for key in FOCUS_HELP],
                FOCUS_HELP[colony.focus],
            ),
            (
                "policy",
                gettext("Factories"),
                colony.policy,
                [(key, title(key)) for key in POLICY_HELP],
                POLICY_HELP[colony.policy],
            ),
        ],
        "wanted": explained(gettext("Supplies asked for"), wanted),
        "given": colony.stimulate and economy.share < 1 and number(forecast.stimulus),
        "rallies": rallies.items(),
        "rally": rally,
        "work": _work(empire, forecast),
        "outlook": [
            (tally({each.project: each.amount}), when(each.turns))
            for each in deliveries[:_LONGEST_OUTLOOK]
        ],
        "queue": _queue(screen, empire, colony, forecast, deliveries),
        "catalogue": [
            (
                ship,
                icon(ship),
                title(ship),
                number(screen.view.designs[ship].cost),
                SHIP_ROLES[ship],
                QUEUE_LABELS[ship],
            )
            for ship in reversed(SHIPS)
        ],
    }


def _stocks(colony: Colony, forecast: ColonyForecast) -> list[Context]:
    after, limits, built = forecast.after, forecast.limits, forecast.works.built
    factories = figure(gettext_noop("Built"), built.get("factory", 0.0))
    stocks = (
        (
            gettext("Population"),
            colony.population,
            after.population,
            forecast.growth,
            limits.population,
        ),
        (gettext("Factories"), colony.factories, after.factories, factories, limits.factories),
        (gettext("Troops"), colony.troops, after.troops, forecast.troop_growth, limits.troops),
    )
    return [
        {
            "name": name,
            "now": number(now),
            "share": f"{now / limit.value:.3f}",
            "gain": explained(gettext("%(name)s: gain this turn") % {"name": name}, gain, "+"),
            "next": explained(
                gettext("%(name)s next turn") % {"name": name},
                figure(
                    gettext_noop("Now"),
                    now,
                    Term("+", gettext_noop("Gain"), gain.value),
                    Term(
                        "+", gettext_noop("Taken aboard ships"), round(later - now - gain.value, 6)
                    ),
                ),
            ),
            "limit": explained(gettext("%(name)s: limit") % {"name": name}, limit),
        }
        for name, now, later, gain, limit in stocks
    ]


def _work(empire: Empire, forecast: ColonyForecast) -> Context | None:
    project: Project | None = forecast.works.under_way
    after, abilities = forecast.after, empire.abilities
    if project is None and not forecast.works.funded:
        return None
    if project is None or project == "factory":
        cost = factory_cost(after.factories, abilities)
        saved = [(gettext("Factory fund"), after.factory_fund)]
    else:
        cost, saved = figure(title_of(project), abilities.designs[project].cost), []
    saved += [(gettext("Stockpile"), after.stockpile)] if project else []
    total = sum(amount for _, amount in saved)
    rows = [(name, number(amount)) for name, amount in saved]
    return {
        "name": title(project) if project else gettext("Factory fund"),
        "saved": annotated(gettext("Saved by the end of this turn"), number(total), rows),
        "cost": explained(gettext("Cost"), cost),
        "share": f"{total / cost.value:.3f}",
    }


def _queue(
    screen: Screen,
    empire: Empire,
    colony: Colony,
    forecast: ColonyForecast,
    deliveries: list[Delivery],
) -> list[Context]:
    rows: list[Context] = []
    for index, ship in enumerate(colony.queue):
        turns = _due(deliveries, ship, colony.queue[: index + 1].count(ship))
        if screen.over:
            note = gettext("not built")
        elif turns:
            note = when(turns)
        elif colony.focus == "research":
            note = gettext("paused for research")
        elif postponed(forecast.after, ship, empire.abilities):
            note = (
                gettext("needs more people")
                if ship == "colony_ship"
                else gettext("needs more troops")
            )
        else:
            note = ngettext("in over %(count)s turn", "in over %(count)s turns", HORIZON) % {
                "count": HORIZON
            }
        repeats = ship in WARSHIPS or (ship == "transport" and colony.repeat_transports)
        rows.append({"icon": icon(ship), "name": title(ship), "note": note, "repeats": repeats})
    return rows


def _due(deliveries: list[Delivery], project: Project, nth: int) -> int | None:
    built = 0.0
    for each in deliveries:
        built += each.amount if each.project == project else 0.0
        if built >= nth:
            return each.turns
    return None

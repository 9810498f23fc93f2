"""A colony's settings, and what they will make of its next turns."""

from game.boards.board import Context
from game.games.starfall.board.markup import annotated, explained, icon, query, tally
from game.games.starfall.board.phrases import SHIP_ROLES, number, when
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
    "construction": "Builds the queue. Industry that is left over goes to research.",
    "research": "Builds no ships. Industry that factories do not take goes to research.",
}
POLICY_HELP = {
    "exploit": "Builds no factories.",
    "normal": "Builds the factories that its people can use, before any ship.",
    "expand": "Builds factories up to the limit, before any ship.",
}
_LONGEST_OUTLOOK = 5


def research_of(forecast: ColonyForecast) -> Figure:
    active = Term("+", "Active research", forecast.active_research.value)
    return figure("Passive research", forecast.passive_research.value, active)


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
            ("Industry", explained("Industry", forecast.industry)),
            ("Supplies", explained("Supplies made", forecast.supplies)),
            ("Passive research", explained("Passive research", forecast.passive_research)),
            ("Active research", explained("Active research", forecast.active_research)),
        ],
        "shielding": explained("Bombardment taken", empire.abilities.shielding, "÷"),
        "strength": explained("Strength of one troop", empire.abilities.ground_strength, "×"),
        "switches": [
            ("focus", "Focus", colony.focus, FOCUS_HELP, FOCUS_HELP[colony.focus]),
            ("policy", "Factories", colony.policy, POLICY_HELP, POLICY_HELP[colony.policy]),
        ],
        "wanted": explained("Supplies asked for", wanted),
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
                title_of(ship),
                number(screen.view.designs[ship].cost),
                SHIP_ROLES[ship],
            )
            for ship in reversed(SHIPS)
        ],
    }


def _stocks(colony: Colony, forecast: ColonyForecast) -> list[Context]:
    after, limits, built = forecast.after, forecast.limits, forecast.works.built
    factories = figure("Built", built.get("factory", 0.0))
    stocks = (
        ("Population", colony.population, after.population, forecast.growth, limits.population),
        ("Factories", colony.factories, after.factories, factories, limits.factories),
        ("Troops", colony.troops, after.troops, forecast.troop_growth, limits.troops),
    )
    return [
        {
            "name": name,
            "now": number(now),
            "share": f"{now / limit.value:.3f}",
            "gain": explained(f"{name}: gain this turn", gain, "+"),
            "next": explained(
                f"{name} next turn",
                figure(
                    "Now",
                    now,
                    Term("+", "Gain", gain.value),
                    Term("+", "Taken aboard ships", round(later - now - gain.value, 6)),
                ),
            ),
            "limit": explained(f"{name}: limit", limit),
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
        saved = [("Factory fund", after.factory_fund)]
    else:
        cost, saved = figure(title_of(project), abilities.designs[project].cost), []
    saved += [("Stockpile", after.stockpile)] if project else []
    total = sum(amount for _, amount in saved)
    rows = [(name, number(amount)) for name, amount in saved]
    return {
        "name": title_of(project or "factory fund"),
        "saved": annotated("Saved by the end of this turn", number(total), rows),
        "cost": explained("Cost", cost),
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
            note = "not built"
        elif turns:
            note = when(turns)
        elif colony.focus == "research":
            note = "paused for research"
        elif postponed(forecast.after, ship, empire.abilities):
            note = f"needs more {'people' if ship == 'colony_ship' else 'troops'}"
        else:
            note = f"in over {HORIZON} turns"
        repeats = ship in WARSHIPS or (ship == "transport" and colony.repeat_transports)
        rows.append({"icon": icon(ship), "name": title_of(ship), "note": note, "repeats": repeats})
    return rows


def _due(deliveries: list[Delivery], project: Project, nth: int) -> int | None:
    built = 0.0
    for each in deliveries:
        built += each.amount if each.project == project else 0.0
        if built >= nth:
            return each.turns
    return None

"""A table's choice to show its spectators everything, some turns late."""

from django.utils.translation import gettext, ngettext

from game.engine.ruleset import AnyRuleset

TURNS = (2, 3, 5, 10)


def is_offered(ruleset: AnyRuleset, settings: object) -> bool:
    """`settings` are parsed."""
    return ruleset.unfog is not None and not ruleset.sequential and ruleset.has_fog(settings)


def describe(turns: int) -> str:
    """What spectators see."""
    if not turns:
        return gettext("Only what all the players know")
    return ngettext(
        "Everything, %(turns)d turn late", "Everything, %(turns)d turns late", turns
    ) % {"turns": turns}

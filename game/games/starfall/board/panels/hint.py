"""The next thing for a newcomer to do."""

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from game.games.starfall.board.markup import link
from game.games.starfall.board.screen import Screen
from game.games.starfall.rules.empire import Empire

_LAST_HINTED_TURN, _HINTED_COLONIES, _HINTED_WAVES = 25, 2, 3


def hint(screen: Screen) -> SafeString | None:
    empire = screen.mine
    if empire is None or not screen.editable or not empire.colonies:
        return None
    if screen.view.mode == "survival" and screen.view.turn > _LAST_HINTED_TURN:
        return _survival(empire) if empire.player.waves < _HINTED_WAVES else None
    if screen.view.turn > _LAST_HINTED_TURN or len(empire.colonies) > _HINTED_COLONIES:
        return None
    return _opening(screen, empire)


def _survival(empire: Empire) -> SafeString | None:
    if any(colony.queue for colony in empire.colonies.values()):
        return None
    return format_html(
        gettext(
            "The probes are coming, and every wave is larger. Under {page}, tick them "
            "all and queue warships. Then mark a rally point, so that new ships "
            "gather there."
        ),
        page=link(gettext("Colonies"), page="colonies"),
    )


def _opening(screen: Screen, empire: Empire) -> SafeString:
    settlers = [id_ for id_ in screen.idle if "colony_ship" in empire.fleets[id_].ships]
    home = max(empire.colonies, key=lambda star: empire.colonies[star].population)
    if settlers:
        return format_html(
            gettext(
                "{fleet} is waiting. Pick a free star for it: the larger the star, the "
                "larger the colony."
            ),
            fleet=link(gettext("Your colony ship"), fleet=settlers[0]),
        )
    if screen.idle:
        return format_html(
            gettext(
                "Select {fleet} and send it to an unscouted star, or press <b>Auto-explore</b>. "
                "A visit shows a star's size and trait."
            ),
            fleet=link(gettext("your idle fleet"), fleet=screen.idle[0]),
        )
    if "colony_ship" not in empire.colonies[home].queue:
        return format_html(
            gettext(
                "More colonies mean more research, and research is your score. Open "
                "{star} and queue a colony ship."
            ),
            star=screen.jump(home),
        )
    colony = empire.colonies[home]
    if not colony.stimulate and empire.player.supplies >= colony.population:
        return format_html(
            gettext(
                "Supplies are piling up. Switch on <b>Stimulate</b> at {star} to turn "
                "them into industry."
            ),
            star=screen.jump(home),
        )
    if screen.view.turn == 1 and screen.draft.research is None:
        return format_html(
            gettext("Choose what to study under {page}. Chemistry speeds up building."),
            page=link(gettext("Research"), page="research"),
        )
    return SafeString(
        gettext(
            "All is in hand, so press <b>Send orders</b>. Against bots, Skip ahead, "
            "the double arrow, plays on until something happens."
        )
    )

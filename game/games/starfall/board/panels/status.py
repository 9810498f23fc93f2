"""The figures and alerts along the top of the chart."""

from django.utils.translation import gettext

from game.boards.board import Context
from game.games.starfall.board.markup import annotated, explained, query
from game.games.starfall.board.phrases import number, title, turns_in_words
from game.games.starfall.board.screen import Screen
from game.games.starfall.rules.economy import turns_to_level
from game.games.starfall.rules.probes import wave_size


def _after(ids: list[str], current: str | None) -> str:
    index = ids.index(current) + 1 if current in ids and current else 0
    return query(fleet=ids[index % len(ids)])


def context(screen: Screen, selected_fleet: str | None) -> Context:
    view, empire = screen.view, screen.mine
    waves = view.mode == "survival" and not screen.over
    shown: Context = {"wave": waves and wave_size(view.turn)}
    if empire is None or not empire.player.alive:
        return shown
    player, forecast = empire.player, screen.forecast(empire)
    turns = turns_to_level(empire, player.research, forecast.research.value)
    hostile = [threat.id for threat in screen.threats if threat.hostile]
    score = [(gettext("All research so far"), number(player.score))]
    return shown | {
        "research": explained(gettext("Research this turn"), forecast.research, "+"),
        "branch": f"{title(player.research)} {player.tech[player.research] + 1}",
        "turns": not screen.over and turns and turns_in_words(turns),
        "stored": number(player.supplies),
        "supplies": explained(gettext("Supplies after this turn"), forecast.supplies_left),
        "short": forecast.share < 1,
        "score": annotated(gettext("Score"), number(player.score), score),
        "idle": len(screen.idle) if screen.editable else 0,
        "next_idle": screen.idle and _after(screen.idle, selected_fleet),
        "hostile": len(hostile),
        "next_hostile": hostile and _after(hostile, selected_fleet),
    }

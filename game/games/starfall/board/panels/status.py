"""The figures and alerts along the top of the chart."""

from game.boards.board import Context
from game.games.starfall.board.markup import annotated, explained, query
from game.games.starfall.board.phrases import count_of, number
from game.games.starfall.board.screen import Screen
from game.games.starfall.rules.economy import turns_to_level
from game.games.starfall.rules.figures import title_of
from game.games.starfall.rules.probes import wave_size


def _after(ids: list[str], current: str | None) -> str:
    index = ids.index(current) + 1 if current in ids and current else 0
    return query(fleet=ids[index % len(ids)])


def context(screen: Screen, selected_fleet: str | None) -> Context:
    view, empire = screen.view, screen.mine
    waves = view.mode == "survival" and not screen.over
    shown: Context = {
        "wave": waves and wave_size(view.turn) and count_of(wave_size(view.turn), "ship")
    }
    if empire is None or not empire.player.alive:
        return shown
    player, forecast = empire.player, screen.forecast(empire)
    turns = turns_to_level(empire, player.research, forecast.research.value)
    hostile = [threat.id for threat in screen.threats if threat.hostile]
    score = [("All research so far", number(player.score))]
    return shown | {
        "research": explained("Research this turn", forecast.research, "+"),
        "branch": f"{title_of(player.research)} {player.tech[player.research] + 1}",
        "turns": not screen.over and turns and count_of(turns, "turn"),
        "stored": number(player.supplies),
        "supplies": explained("Supplies after this turn", forecast.supplies_left),
        "short": forecast.share < 1,
        "score": annotated("Score", number(player.score), score),
        "idle": len(screen.idle) if screen.editable else 0,
        "next_idle": screen.idle and _after(screen.idle, selected_fleet),
        "hostile": len(hostile),
        "next_hostile": hostile and _after(hostile, selected_fleet),
    }

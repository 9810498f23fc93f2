"""The lead over time, as lines in a box of 100 by 100."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, floor, log10

from game.replays.findings import Conclusions, Reading
from game.replays.wording import Wording, figure

MOST_POINTS = 250
MOST_LABELS = 4


@dataclass(frozen=True)
class Chart:
    """Places are in percent, from the left and from the top, and are text for an SVG."""

    lines: list[tuple[int, str, str]]
    """Each seat with its points, and the height at which it ends."""
    levels: list[tuple[str, str]]
    times: list[tuple[str, str]]
    marks: list[str]
    """Where each turning point is."""


def chart_of(conclusions: Conclusions, wording: Wording) -> Chart:
    readings = conclusions.readings
    last = len(readings) - 1
    levels = _levels(readings)

    def across(index: int) -> str:
        return f"{100 * index / max(last, 1):.2f}"

    def down(value: float) -> str:
        return f"{100 * (levels[-1] - value) / (levels[-1] - levels[0]):.2f}"

    marked = [
        next(index for index, reading in enumerate(readings) if reading.step >= point.step)
        for point in conclusions.turning_points
    ]
    drawn = sorted({*range(0, last, ceil(len(readings) / MOST_POINTS)), *marked, last})
    labelled = sorted({round(last * part / (MOST_LABELS - 1)) for part in range(MOST_LABELS)})
    return Chart(
        lines=[
            (
                seat,
                " ".join(f"{across(i)},{down(readings[i].values[seat])}" for i in drawn),
                down(end),
            )
            for seat, end in enumerate(readings[-1].values)
        ],
        levels=[(down(level), figure(level)) for level in levels],
        times=[(across(index), wording.say(readings[index].period)) for index in labelled],
        marks=[across(index) for index in marked],
    )


def _levels(readings: Sequence[Reading]) -> list[int]:
    """Round figures, from the lowest to the highest."""
    values = [value for reading in readings for value in reading.values]
    low, high = min(0, *values), max(1, *values)
    unit = 10 ** max(0, floor(log10((high - low) / MOST_LABELS)))
    gap = next(n * unit for n in (1, 2, 5, 10) if n * unit * MOST_LABELS >= high - low)
    return [gap * n for n in range(floor(low / gap), ceil(high / gap) + 1)]

"""Turns the differences that `selectors.history` reads back into whole parts."""

from game.engine import codec
from game.matches.models import Match, Report
from game.matches.selectors import history


def make_whole(match: Match) -> None:
    """Lets a finished match's rows be rewritten one by one. Two workers may do it at once."""
    for start in range(0, match.step, history.RUN_OF_STEPS):
        for number, parts in history.run_up_to(match, start + history.RUN_OF_STEPS - 1):
            steps = match.steps.filter(number=number)
            reports = Report.objects.filter(step__in=steps)
            for part, data in parts.items():
                field = part if isinstance(part, str) else "data"
                row = steps if isinstance(part, str) else reports.filter(viewer=part)
                if codec.is_difference(blob := row.values_list(field, flat=True).get()):
                    row.filter(**{field: blob}).update(**{field: codec.whole(data)})

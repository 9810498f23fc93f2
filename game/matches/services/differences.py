"""Turns a step's parts into the differences that `selectors.history` reads, and back."""

import logging
from dataclasses import replace

from game.engine import codec
from game.matches import jobs
from game.matches.models import Match, Report
from game.matches.selectors import history

logger = logging.getLogger(__name__)

SMALL_BYTES = 2000
"""A smaller part stays whole, and is read with one query."""


def shrunk(match: Match, number: int, result: jobs.Result) -> jobs.Result:
    """The result as it is to be stored."""
    blobs: dict[history.Part, bytes] = {"state": result.state}
    if result.record is not None:
        blobs["record"] = result.record
    blobs.update(result.reports.items())
    if all(len(blob) < SMALL_BYTES for blob in blobs.values()):
        return result
    try:
        before = history.bases_for(match, number)
    except codec.StoredDataError:
        logger.exception("Match %s: step %d is stored whole", match.pk, number)
        return result
    parts = {part: codec.opened(blob) for part, blob in blobs.items()}
    for part, data in parts.items():
        if len(blobs[part]) >= SMALL_BYTES and (base := history.base_of(part, parts, before)):
            blobs[part] = codec.difference(data, base)
    reports = {viewer: blobs[viewer] for viewer in result.reports}
    return replace(result, state=blobs["state"], record=blobs.get("record"), reports=reports)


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

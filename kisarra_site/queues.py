"""The queues of each kind of work that `kisarra worker --queues` names, and their threads."""

from collections.abc import Iterable

# A queue for matches has two threads, since one account's jobs take up at most one.
KINDS = {
    "turns": {"clocks": 1, "turns": 2, "heavy_turns": 2},
    "bots": {"bots": 2},
    "rehearsals": {"rehearsals": 1, "heavy_rehearsals": 1},
    "errands": {"errands": 1, "mail": 1, "downloads": 1, "trials": 1},
}
HEAVY = ("heavy_turns", "heavy_rehearsals")


def threads_for(kinds: Iterable[str]) -> list[str]:
    """The queue of each thread."""
    return [queue for kind in kinds for queue, count in KINDS[kind].items() for _ in range(count)]

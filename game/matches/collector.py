"""Python's garbage collector, set for a process that runs for long."""

import gc

# At Python's 700, one request starts several collections.
NEW_OBJECTS_BETWEEN_COLLECTIONS = 10_000


def settle() -> None:
    """After the imports: a full collection that walked through them would stop every thread."""
    gc.freeze()
    gc.set_threshold(NEW_OBJECTS_BETWEEN_COLLECTIONS)

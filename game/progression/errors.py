class RefusedError(Exception):
    """A change to a balance that was not made. The message is for whoever asked for it."""

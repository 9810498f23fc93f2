class ConflictError(Exception):
    """A request does not fit how things stand now. The message is for the player who made it."""

"""The home page, the lobby and its tables."""

"""The tests, which mirror `game/`."""

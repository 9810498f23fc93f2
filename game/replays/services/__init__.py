"""Writes debriefs, and starts practice."""

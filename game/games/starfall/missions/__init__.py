"""Starfall's campaign, and its daily challenge."""

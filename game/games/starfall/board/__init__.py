"""Starfall between its views and its templates."""

"""Shapes: a wargame of action points, on land and sea."""

"""Starfall: a game of empires among the stars, played in simultaneous turns."""

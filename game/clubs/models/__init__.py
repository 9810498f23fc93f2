"""Clubs, and the competitions of a club or of the whole site."""

from game.clubs.models.clubs import Club, ClubTable, Membership, Notice, SavedRules
from game.clubs.models.competitions import Competition, Correction, Entry, Fixture, Series

__all__ = [
    "Club",
    "ClubTable",
    "Competition",
    "Correction",
    "Entry",
    "Fixture",
    "Membership",
    "Notice",
    "SavedRules",
    "Series",
]

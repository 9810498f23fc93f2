"""A match, its seats, their orders, and what has happened in it."""

from game.matches.models.attempts import Attempt
from game.matches.models.facts import FactField
from game.matches.models.history import Amendment, LogEntry, Redaction, Report, Step
from game.matches.models.match import Heartbeat, Match
from game.matches.models.orders import Orders, Rehearsal, ShelvedDraft
from game.matches.models.seats import BOT_NAMES, LEVEL_CHOICES, SPARRING, Candidacy, Seat, Tenure
from game.matches.models.titles import LONGEST_TITLE, Titled, default_title

__all__ = [
    "BOT_NAMES",
    "LEVEL_CHOICES",
    "LONGEST_TITLE",
    "SPARRING",
    "Amendment",
    "Attempt",
    "Candidacy",
    "FactField",
    "Heartbeat",
    "LogEntry",
    "Match",
    "Orders",
    "Redaction",
    "Rehearsal",
    "Report",
    "Seat",
    "ShelvedDraft",
    "Step",
    "Tenure",
    "Titled",
    "default_title",
]

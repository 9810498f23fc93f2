"""Plans to spar with."""

from benchmarks.league.plans import Book

BOOK = Book(plans=[])

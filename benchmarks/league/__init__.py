"""The bots against scripted plans, and against each other: `python -m benchmarks.league`.

A game's plans are in the module named by its key; see `plans.book_for`.
"""

"""A finished match's replay and debrief, and practice from any step of it.

Its link is the only permission that any of them asks for.
"""

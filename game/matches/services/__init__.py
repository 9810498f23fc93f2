"""Writes to matches.

Whatever sends orders, takes them back or stores a step first locks the match's row, so these happen
in one order. Rules run outside that lock.
"""

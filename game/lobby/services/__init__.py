"""Writes to tables, and the matches that start without one."""

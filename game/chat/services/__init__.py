"""Writes to chat."""

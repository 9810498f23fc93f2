"""Kisarra's campaign, and its daily challenge."""

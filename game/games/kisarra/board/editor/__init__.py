"""Kisarra in the editor of maps and missions."""

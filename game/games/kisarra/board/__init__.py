"""Kisarra's match page, table settings and manual."""

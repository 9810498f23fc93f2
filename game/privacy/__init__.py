"""Downloading and deleting what the site holds about a person."""

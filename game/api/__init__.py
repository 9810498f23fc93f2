"""The JSON API, by which programs play. What it offers under /api/v1/ never changes meaning."""

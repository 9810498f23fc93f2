"""A match's page, and the routes by which it is played."""

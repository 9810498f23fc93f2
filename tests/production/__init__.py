"""A package, so that the browser ends when its last test does."""

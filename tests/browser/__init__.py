"""A package, so that the server and the browser end when its last test does."""

"""Players' own maps and missions: making, testing, sharing and playing them."""

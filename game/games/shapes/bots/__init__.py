"""Computer players. One set of urges serves every level, and `doctrine` sets them apart."""

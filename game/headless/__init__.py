"""Play with no database: simulations, and players' own bots."""

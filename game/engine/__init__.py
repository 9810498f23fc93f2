"""What every game shares: the ruleset interface, randomness, errors and storage."""

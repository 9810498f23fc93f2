"""The Table section of the match page: its house rules, its log, and the acts that it offers."""

"""Running matches: seats, orders, steps and push."""

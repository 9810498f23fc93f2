"""Computer players. They see only their seat's view, and remember nothing of their own."""

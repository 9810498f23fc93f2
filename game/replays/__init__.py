"""The shared replay of a finished match. Its link is the only permission that it asks for."""

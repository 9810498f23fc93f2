"""What a browser asks for: the reference, the tokens page and the scenario file."""

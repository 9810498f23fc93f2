"""The operations. A docstring here is published, as the description in the schema."""

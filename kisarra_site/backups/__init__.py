"""A whole site in one file: a gzipped SQLite database, whichever database it came from."""

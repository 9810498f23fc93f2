"""A tiny game for the site's own tests. Every seat has a secret that is easy to search for."""

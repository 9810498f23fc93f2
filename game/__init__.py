"""The games and the site that hosts them."""

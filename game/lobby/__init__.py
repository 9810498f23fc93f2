"""Tables where players gather before a match, and the pages that lead to them."""

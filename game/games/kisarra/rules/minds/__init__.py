"""How units decide. A mind gets its unit and what its side knows, never the true world."""

"""Computer players. One staff serves all three levels, which differ only in `doctrine`."""

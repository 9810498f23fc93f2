"""Computer players. One general serves all three levels, which differ only in doctrine."""

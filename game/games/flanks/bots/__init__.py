"""Computer players. One general serves all the levels, which differ in doctrine."""

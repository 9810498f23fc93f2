"""The interface between the site and a game's presentation, and what several boards share."""

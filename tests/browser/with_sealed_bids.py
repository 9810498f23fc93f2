"""The `kisarra` command, with the tests' own game, which `World` plays."""

from game.games import GAMES
from kisarra_site.cli import main

# The server's child processes import this module too.
GAMES["sealed_bids"] = "tests.sealed_bids"

if __name__ == "__main__":
    main()

"""The `kisarra` command, with one seed for every match, so that no test depends on its luck."""

from unittest.mock import patch

from kisarra_site.cli import main

SEED = 1

if __name__ == "__main__":
    with patch("secrets.randbits", lambda bits: SEED):
        main()

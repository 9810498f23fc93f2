"""What the pages of a finished match are made from."""

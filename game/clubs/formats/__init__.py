"""Who meets whom, and who is ahead. Plain data in and out."""

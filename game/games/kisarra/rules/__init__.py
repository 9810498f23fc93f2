"""Kisarra v11: harvest Betirium and earn frags; the lower of the two is the score."""

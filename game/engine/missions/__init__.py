"""Missions: a start with goals, told in words that suit any game."""

"""The pages of clubs and competitions."""

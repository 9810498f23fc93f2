"""HotCiv's campaign, and its daily challenge."""

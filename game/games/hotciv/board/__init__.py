"""HotCiv's server-drawn board."""

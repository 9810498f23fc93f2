"""The board of Shapes."""

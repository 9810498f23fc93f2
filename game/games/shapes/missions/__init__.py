"""The campaign of Shapes, and its daily challenge."""

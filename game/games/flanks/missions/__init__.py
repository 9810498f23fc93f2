"""The campaign of Three Flanks, and its daily challenge."""

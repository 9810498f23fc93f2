"""The board of Three Flanks: a hex map, a deployment table and battle reports."""

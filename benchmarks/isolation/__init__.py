"""Whether one player can take `kisarra serve` from the rest."""

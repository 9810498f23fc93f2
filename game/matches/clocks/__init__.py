"""Turn clocks. A match stores its clock as JSON, which is empty when it has none."""

from game.matches.clocks.clock import Clock, clock_of, describe, kind_of, spell

__all__ = ["Clock", "clock_of", "describe", "kind_of", "spell"]

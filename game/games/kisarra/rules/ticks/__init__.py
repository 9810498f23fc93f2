"""The 200 ticks of a turn: the true world, in which intents are carried out."""

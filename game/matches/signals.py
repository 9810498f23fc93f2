"""What other apps can react to. Each is sent with `match`, inside the transaction and its lock."""

from django.dispatch import Signal

step_stored = Signal()
"""One step or several, from step 0 on."""

turn_opened = Signal()
"""For every step of a simultaneous game, and for the first step of a sequential game's turn."""

match_finished = Signal()

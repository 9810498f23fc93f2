from django.dispatch import Signal

match_settled = Signal()
"""Sent once per match, with `match` and its `rewards`, inside the transaction that pays them."""

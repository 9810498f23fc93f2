from django.dispatch import Signal

guest_adopted = Signal()
"""Sent with `guest` and `account` before a guest is deleted, inside that transaction.

A receiver moves what the guest owns, and returns the notices that the player should read."""

from django.dispatch import Signal

adoption_begun = Signal()
"""As `guest_adopted`, and just before it: tables are locked before matches and accounts."""

guest_adopted = Signal()
"""Sent with `guest` and `account` before a guest is deleted, inside that transaction.

A receiver moves what the guest owns, and returns the notices that the player should read."""

account_suspended = Signal()
"""Sent with `user` once the suspension is stored, with no lock held."""

account_changed = Signal()
"""Sent with `user` when the name that others read has changed. Receivers tell open pages."""

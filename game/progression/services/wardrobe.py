"""Buying and wearing emblems."""

from django.db import transaction
from django.utils.translation import gettext

from game.accounts.models import User
from game.accounts.signals import account_changed
from game.engine.facts import Fact
from game.progression import emblems
from game.progression.errors import RefusedError
from game.progression.models import Entry, Wallet
from game.progression.services import ledger


@transaction.atomic
def wear(user: User, key: str) -> None:
    """Buys it first if need be. An empty key takes it off. Raises RefusedError."""
    if key and not (wallet := ledger.locked_wallet(user)).emblems.filter(key=key).exists():
        if (price := emblems.PRICES[key]) > wallet.balance:
            refusal = gettext("That emblem costs %(price)d qubits, and you have %(balance)d.")
            raise RefusedError(refusal % {"price": price, "balance": wallet.balance})
        buy(wallet, key)
    User.objects.filter(pk=user.pk, erased_at=None).update(emblem=key)
    account_changed.send(User, user=user)


def buy(wallet: Wallet, key: str) -> None:
    """The caller holds the wallet's lock."""
    wallet.emblems.create(key=key)
    ledger.add(wallet, Entry.Kind.EMBLEM, -emblems.PRICES[key], Fact("emblem", {"key": key}))

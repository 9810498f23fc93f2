"""The only code that changes a balance."""

from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext, ngettext

from game.accounts.following import tell_pages
from game.accounts.mentions import remove_name
from game.accounts.models import User
from game.accounts.services import lock_accounts
from game.engine.facts import Fact
from game.progression import selectors, tariff
from game.progression.errors import RefusedError
from game.progression.models import Entry, Wallet
from game.quantum import HIGHEST_LEVEL, Bonus, title_of


def locked_wallet(user: User) -> Wallet:
    lock_accounts([user.pk])
    return Wallet.objects.get_or_create(user=user)[0]


def add(
    wallet: Wallet, kind: Entry.Kind, amount: int, fact: Fact | None, **details: object
) -> Entry:
    """The caller holds the wallet's lock."""
    wallet.balance += amount
    wallet.save(update_fields=["balance"])
    tell_pages(wallet.user_id)
    return wallet.entries.create(
        kind=kind, amount=amount, balance=wallet.balance, fact=fact, **details
    )


def add_level(wallet: Wallet, bonus: Bonus, level: int) -> None:
    fact = Fact("bought", {"bonus": bonus, "level": level})
    add(wallet, Entry.Kind.PURCHASE, -tariff.price_of(level), fact, bonus=bonus, level=level)


@transaction.atomic
def buy(user: User, bonus: Bonus, level: int) -> None:
    """Naming the level makes a repeated request harmless. Raises RefusedError."""
    wallet, title = locked_wallet(user), gettext(title_of(bonus))
    held = selectors.levels_of(user).get(bonus, 0)
    if level <= held:
        return
    if level != held + 1 or level > HIGHEST_LEVEL:
        raise RefusedError(
            gettext("%(research)s is at level %(held)d, so level %(level)d is not for sale.")
            % {"research": title, "held": held, "level": level}
        )
    if (price := tariff.price_of(level)) > wallet.balance:
        raise RefusedError(
            ngettext(
                "Level %(level)d of %(research)s costs %(count)d qubit, and you have %(balance)d.",
                "Level %(level)d of %(research)s costs %(count)d qubits, and you have %(balance)d.",
                price,
            )
            % {"count": price, "level": level, "research": title, "balance": wallet.balance}
        )
    add_level(wallet, bonus, level)


@transaction.atomic
def adjust(user: User, amount: int, reason: str, form_key: UUID) -> Entry:
    """An admin's grant, or with a negative amount a taking back. Raises RefusedError."""
    wallet = locked_wallet(user)
    if User.objects.filter(pk=user.pk, erased_at__isnull=False).exists():
        raise RefusedError("That account has been deleted.")
    if earlier := Entry.objects.filter(form_key=form_key).first():
        if (earlier.wallet_id, earlier.amount, earlier.reason) == (wallet.pk, amount, reason):
            return earlier
        raise RefusedError("This form has already added an entry. Open a new one for another.")
    if wallet.balance + amount < 0:
        raise RefusedError(f"The balance is {wallet.balance}, so {-amount} cannot be taken back.")
    return add(wallet, Entry.Kind.ADJUSTMENT, amount, None, reason=reason, form_key=form_key)


def forget_reasons(user: User) -> None:
    """An entry older than the account is not about it, whatever words it has."""
    Entry.objects.filter(wallet__user=user).forget_reasons()
    remove_name(Entry.objects.filter(added_at__gte=user.date_joined), "reason", user.username)

"""A guest's qubits, levels, awards and best runs follow them into an account."""

from django.template.defaultfilters import pluralize

from game.accounts.models import User
from game.accounts.services import lock_accounts
from game.engine.facts import Fact
from game.progression import selectors, tariff
from game.progression.models import Entry, Wallet
from game.progression.services import awards, caps, ledger
from game.quantum import QuantumLevels


def move_guest_qubits(guest: User, account: User, **signal: object) -> list[str]:
    lock_accounts([guest.pk, account.pk])
    purse = Wallet.objects.filter(user=guest).first()
    wallet = Wallet.objects.filter(user=account).first()
    if purse is None:
        return []
    if wallet is None:
        purse.user = account
        purse.save()
        return []
    levels = selectors.levels_of(guest)
    spent = sum(tariff.price_of(step + 1) for level in levels.values() for step in range(level))
    lost = _move_rewards(purse, wallet, account) + awards.move(purse, wallet)
    carried = max(purse.balance + spent - lost, 0)
    if purse.balance:
        ledger.add(purse, Entry.Kind.TRANSFER, -purse.balance, Fact("guest_logged_in"))
    if carried:
        ledger.add(wallet, Entry.Kind.TRANSFER, carried, Fact("earned_as_guest"))
    notices = []
    if lost:
        notices.append(
            f"The limits on rewards count your account and the guest as one player, so {lost} "
            f"of the guest's qubits {pluralize(lost, 'was,were')} not carried over."
        )
    if not _buy_again(wallet, levels, selectors.levels_of(account), carried):
        notices.append("Too few qubits were carried over to keep all of the guest's research.")
    return notices


def _move_rewards(purse: Wallet, wallet: Wallet, account: User) -> int:
    """Judges each reward as if the account had earned it. Gives the qubits that this takes away."""
    lost = 0
    for reward in purse.rewards.select_related("seat__match").order_by("earned_at"):
        match, paid = reward.seat.match, reward.qubits
        if match.seats.filter(user=account).exclude(pk=reward.seat_id).exists():
            lost += paid
            continue
        caps.cap(wallet, match, reward)
        lost += paid - reward.qubits
        reward.wallet = wallet
        reward.save()
    return lost


def _buy_again(wallet: Wallet, wanted: QuantumLevels, held: QuantumLevels, budget: int) -> bool:
    """A level that both had is bought once, and its price stays in the balance."""
    missing = [
        (level, bonus)
        for bonus, highest in wanted.items()
        for level in range(held.get(bonus, 0) + 1, highest + 1)
    ]
    for level, bonus in sorted(missing):
        budget -= tariff.price_of(level)
        if budget < 0:
            return False
        ledger.add_level(wallet, bonus, level)
    return True

"""A guest's qubits, purchases, awards and best runs follow them into an account."""

from django.utils.translation import gettext, ngettext

from game.accounts.models import User
from game.accounts.services import lock_accounts
from game.engine.facts import Fact
from game.progression import emblems, selectors, tariff
from game.progression.models import Entry, Wallet
from game.progression.services import awards, caps, ledger, wardrobe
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
        _go_on_wearing(guest, account)
        return []
    levels = selectors.levels_of(guest)
    spent = sum(tariff.price_of(step + 1) for level in levels.values() for step in range(level))
    owned = selectors.emblems_of(guest)
    spent += sum(emblems.PRICES[key] for key in owned)
    lost = _move_rewards(purse, wallet, account) + awards.move(purse, wallet)
    carried = max(purse.balance + spent - lost, 0)
    if purse.balance:
        ledger.add(purse, Entry.Kind.TRANSFER, -purse.balance, Fact("guest_logged_in"))
    if carried:
        ledger.add(wallet, Entry.Kind.TRANSFER, carried, Fact("earned_as_guest"))
    notices = []
    if lost:
        notices.append(
            ngettext(
                "The limits on rewards count your account and the guest as one player, "
                "so %(count)d of the guest's qubits was not carried over.",
                "The limits on rewards count your account and the guest as one player, "
                "so %(count)d of the guest's qubits were not carried over.",
                lost,
            )
            % {"count": lost}
        )
    left = _buy_again(wallet, levels, selectors.levels_of(account), carried)
    if left < 0:
        notices.append(
            gettext("Too few qubits were carried over to keep all of the guest's research.")
        )
    if not _buy_emblems_again(wallet, owned, left):
        notices.append(gettext("Too few qubits were carried over to keep the guest's emblems."))
    _go_on_wearing(guest, account)
    return notices


def _buy_emblems_again(wallet: Wallet, wanted: list[str], budget: int) -> bool:
    for key in wanted:
        if not wallet.emblems.filter(key=key).exists():
            budget -= emblems.PRICES[key]
            if budget < 0:
                return False
            wardrobe.buy(wallet, key)
    return True


def _go_on_wearing(guest: User, account: User) -> None:
    if guest.emblem in selectors.emblems_of(account):
        User.objects.filter(pk=account.pk, emblem="").update(emblem=guest.emblem)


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


def _buy_again(wallet: Wallet, wanted: QuantumLevels, held: QuantumLevels, budget: int) -> int:
    """Gives the budget that is left, which is below 0 if it fell short.

    A level that both had is bought once, and its price stays in the balance."""
    missing = [
        (level, bonus)
        for bonus, highest in wanted.items()
        for level in range(held.get(bonus, 0) + 1, highest + 1)
    ]
    for level, bonus in sorted(missing):
        budget -= tariff.price_of(level)
        if budget < 0:
            break
        ledger.add_level(wallet, bonus, level)
    return budget

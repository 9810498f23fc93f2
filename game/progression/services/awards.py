"""What pays once in an account's life: a medal, a first win, an achievement."""

from game.engine.facts import Fact
from game.matches.models import Seat
from game.progression.models import Award, Entry, Wallet
from game.progression.services import ledger


def grant(seat: Seat, key: str, qubits: int, fact: Fact) -> bool:
    """To the seat's holder, unless they have it. The caller holds the match's lock."""
    if seat.user is None:
        return False
    wallet = ledger.locked_wallet(seat.user)
    _, is_new = Award.objects.get_or_create(
        wallet=wallet, key=key, defaults={"seat": seat, "qubits": qubits, "fact": fact}
    )
    if is_new and qubits:
        ledger.add(wallet, Entry.Kind.AWARD, qubits, fact)
    return is_new


def move(purse: Wallet, wallet: Wallet) -> int:
    """From a guest's wallet to an account's. Gives the qubits of those that both had."""
    doubled = purse.awards.filter(key__in=wallet.awards.values("key"))
    paid_twice = sum(doubled.values_list("qubits", flat=True))
    doubled.delete()
    purse.awards.update(wallet=wallet)
    return paid_twice

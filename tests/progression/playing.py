"""Brings matches of Sealed bids to their end, and reads what they paid."""

from uuid import uuid4

from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from game.accounts.models import User
from game.engine import codec
from game.matches import selectors as matches
from game.matches.house_rules import HouseRules
from game.matches.services import ending, sending, starting
from game.progression import selectors
from game.progression.models import Reward, Wallet
from game.progression.services import ledger

RATED = HouseRules(rated=True)
LISTED = HouseRules(listed=True)
SURRENDER = {"bid": 0, "resign": True}


def account(name):
    return User.objects.get_or_create(username=name, is_guest=name.startswith("Guest"))[0]


def start(*seats, rules=None, turns=1, **settings):
    """Seats people by name and bots by level. A bot bids 1."""
    players = [account(name) if name.istitle() else name for name in seats]
    opening = starting.prepare_opening("sealed_bids", settings | {"turns": turns}, len(seats))
    return starting.start_match(uuid4(), "Test match", opening, players, rules=rules)


def bid(worker, match, bids):
    """Plays a turn, and leaves the errands queued."""
    with transaction.atomic():
        for row in matches.open_orders(match).select_related("seat__user"):
            if row.seat.user and (wanted := bids.get(row.seat.user.username)) is not None:
                raw = wanted if isinstance(wanted, dict) else {"bid": wanted}
                sending.accept(match, row, codec.pack(raw))
    while worker.queue:
        worker.run_next()
    match.refresh_from_db()


def play(worker, bids, *, settle=True, **options):
    match = start(*bids, **options)
    bid(worker, match, bids)
    if settle:
        worker.run_all()
    return match


@transaction.atomic
def cut_short(match, cause, resigning=None):
    match.seats.filter(user__username=resigning).update(resigned=True)
    match.cut_short = cause
    ending.finish(match, matches.standing_of(match).outcome)


def grant(name, qubits):
    ledger.adjust(account(name), qubits, "A gift", uuid4())


def balance(name):
    return selectors.balance_of(account(name))


def reward(match, name):
    return Reward.objects.get(seat__match=match, seat__user__username=name)


def assert_ledgers_add_up():
    for wallet in Wallet.objects.all():
        total = 0
        for entry in wallet.entries.order_by("pk"):
            total += entry.amount
            assert entry.balance == total
        assert wallet.balance == total


def queries_of(client, url):
    """The first request of a session also renews it, so the second is counted."""
    client.get(url)
    with CaptureQueriesContext(connection) as queries:
        assert client.get(url).status_code == 200
    return len(queries)

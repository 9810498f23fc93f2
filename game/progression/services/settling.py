"""Pays and rates a finished match, exactly once."""

from uuid import UUID

from django.db import transaction

from game.accounts.models import User
from game.accounts.services import lock_accounts
from game.engine.facts import Fact
from game.matches import push, queueing
from game.matches import selectors as matches
from game.matches.models import Match, Seat
from game.matches.services.orders import lock
from game.progression import records, signals, tariff
from game.progression.models import Entry, Reward, Unsettled
from game.progression.services import awards, caps, ledger, rating
from game.progression.services.verdicts import Verdict

SETTLE = "progression.settle"


def await_settlement(match: Match, **signal: object) -> None:
    """The row commits with the match's end, so the sweep never has to search old matches."""
    if not match.practice:
        Unsettled.objects.get_or_create(match=match)
        queueing.enqueue(SETTLE, match.pk)


def queue_unsettled() -> None:
    for match_id in Unsettled.objects.order_by("match__finished_at").values_list("pk", flat=True):
        queueing.enqueue(SETTLE, match_id)


def settle(match_id: UUID) -> None:
    due = Unsettled.objects.select_related("match").filter(pk=match_id).first()
    if due is None:
        return
    match = due.match
    terms, standing = matches.terms_of(match), matches.standing_of(match)
    with transaction.atomic():
        # The match is locked before its accounts, as it is when a guest logs in.
        lock(match_id)
        # Of two workers, only one removes the row.
        if not due.delete()[0]:
            return
        lock_accounts(match.seats.filter(user__isnull=False).values_list("user", flat=True))
        seats = matches.seats_of(match)
        verdict = Verdict(match, terms, standing, seats)
        rewards = [_pay(verdict, seat, seat.user) for seat in seats if seat.user]
        if match.ladder:
            _pay_first_win(verdict)
        rating.rate(verdict, rewards)
        Reward.objects.bulk_create(rewards)
        signals.match_settled.send(Match, match=match, rewards=rewards)
        push.announce(*(push.seat_group(reward.seat_id) for reward in rewards))


def _pay_first_win(verdict: Verdict) -> None:
    game, level = verdict.match.game, verdict.seats[-1].bot_level
    seat = verdict.seats[0]
    if verdict.is_only_winner(seat) and verdict.played_it_all(seat):
        fact = Fact("first_win", {"game": game, "level": level})
        awards.grant(seat, records.ladder_key(game, level), tariff.QUBITS_BY_BOT[level], fact)


def _pay(verdict: Verdict, seat: Seat, user: User) -> Reward:
    match, seats, wallet = verdict.match, verdict.seats, ledger.locked_wallet(user)
    reward = Reward(seat=seat, wallet=wallet, earned_at=match.finished_at or match.stepped_at)
    reward.note = verdict.unpaid(seat)
    if reward.note:
        return reward
    if verdict.terms.endless:
        reward.waves = verdict.standing.progress[seat.number] if verdict.standing.progress else 0
        kind = Entry.Kind.SURVIVAL
        fact = Fact("survived", {"game": match.game, "turns": reward.waves})
    else:
        rank, ranks = seat.rank or len(seats), verdict.ranks_of_sides()
        place, untied = tariff.place_of(rank, ranks), 1 + sum(other < rank for other in ranks)
        reward.qubits = tariff.qubits_for(place, len(ranks))
        if reward.qubits < tariff.qubits_for(untied, len(ranks)):
            reward.note = Fact("tied", {"place": place})
        kind = Entry.Kind.RANK
        fact = Fact("placed", {"game": match.game, "place": place, "seats": len(ranks)})
    caps.cap(wallet, match, reward)
    if reward.qubits:
        ledger.add(wallet, kind, reward.qubits, fact, note=reward.note)
    return reward

"""What the store and a profile are made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from django.urls import reverse
from django.utils.translation import gettext, ngettext

from game import games
from game.accounts.models import User
from game.games.boards import board_for
from game.matches.models import Seat
from game.matches.selectors import player_names
from game.progression import emblems, records, selectors, tariff
from game.progression.models import Rating, Reward
from game.quantum import BONUSES, HIGHEST_LEVEL, Bonus, QuantumLevels, title_of


@dataclass(frozen=True)
class Effect:
    game: str
    now: str
    next: str


@dataclass(frozen=True)
class Offer:
    bonus: Bonus
    title: str
    level: int
    next_level: int | None
    price: int
    short_by: int
    effects: Sequence[Effect]


@dataclass(frozen=True)
class EmblemOffer:
    key: str
    title: str
    price: int
    owned: bool
    worn: bool
    affordable: bool


@dataclass(frozen=True)
class Rival:
    number: int
    name: str
    profile: str
    is_partner: bool


@dataclass(frozen=True)
class Played:
    """Plain values only: a Match would carry its seed into the templates."""

    name: str
    game: str
    palette: str
    url: str
    ended_at: datetime
    rank: int | None
    seats: int
    rivals: Sequence[Rival]
    reward: Reward | None


@dataclass(frozen=True)
class Ranked:
    title: str
    rating: Rating
    place: int
    chart: records.RatingChart | None


def title_of_game(game: str) -> str:
    return games.ruleset_for(game).title


def offers(levels: QuantumLevels, balance: int) -> list[Offer]:
    return [_offer(bonus, levels.get(bonus, 0), balance) for bonus in BONUSES]


def _offer(bonus: Bonus, level: int, balance: int) -> Offer:
    price, following = tariff.price_of(level + 1), min(level + 1, HIGHEST_LEVEL)
    return Offer(
        bonus=bonus,
        title=gettext(title_of(bonus)),
        level=level,
        next_level=following if following > level else None,
        price=price,
        short_by=max(price - balance, 0),
        effects=[
            Effect(
                title_of_game(game),
                effect(bonus, level) if level else "",
                effect(bonus, following),
            )
            for game in games.GAMES
            if (effect := board_for(game).quantum_effect)
        ],
    )


def what_it_buys(user: User) -> str:
    balance, levels = selectors.balance_of(user), selectors.levels_of(user)
    count, lacking = tariff.levels_for(balance, [levels.get(bonus, 0) for bonus in BONUSES])
    if count:
        sentence = ngettext(
            "Your %(balance)d qubits buy %(count)d quantum level",
            "Your %(balance)d qubits buy %(count)d quantum levels",
            count,
        )
        return sentence % {"balance": balance, "count": count}
    sentence = ngettext(
        "%(count)d more qubit buys a quantum level",
        "%(count)d more qubits buy a quantum level",
        lacking,
    )
    return sentence % {"count": lacking}


def emblems_for(user: User | None, balance: int) -> list[EmblemOffer]:
    owned, worn = (selectors.emblems_of(user), user.emblem) if user else ([], "")
    return [
        EmblemOffer(
            key, str(emblems.TITLES[key]), price, key in owned, key == worn, price <= balance
        )
        for key, price in emblems.PRICES.items()
    ]


def prize_table() -> list[tuple[str, list[int | None]]]:
    """A row for each size of match, with None for a place that it does not have."""
    largest = max(tariff.QUBITS_BY_PLACE)
    return [
        (
            gettext("%(seats)d or more") % {"seats": seats} if seats == largest else str(seats),
            [
                tariff.qubits_for(place, seats) if place <= seats else None
                for place in range(1, largest + 1)
            ],
        )
        for seats in tariff.QUBITS_BY_PLACE
    ]


def ratings_of(user: User) -> list[Ranked]:
    return [
        Ranked(
            title_of_game(rating.game),
            rating,
            selectors.place_of(rating),
            records.rating_chart(user, rating.game),
        )
        for rating in user.ratings.order_by("-matches", "game")
    ]


def played(seat: Seat, *, own: bool) -> Played:
    match = seat.match
    seats = list(match.seats.all())
    return Played(
        name=match.name,
        game=title_of_game(match.game),
        palette=board_for(match.game).palette,
        url=match.get_absolute_url() if own else reverse("replays:match", args=[match.watch_key]),
        ended_at=match.finished_at or match.stepped_at,
        rank=seat.rank,
        seats=len(seats),
        rivals=[
            Rival(other.number, name, _profile_url(other.user), other.is_with(seat))
            for other, name in zip(seats, player_names(seats), strict=True)
            if other.number != seat.number
        ],
        reward=getattr(seat, "reward", None),
    )


def _profile_url(user: User | None) -> str:
    return reverse("progression:profile", args=[user.pk]) if user and user.is_active else ""

"""Reads of qubits, levels, rewards and ratings."""

from typing import cast

from django.db.models import Max

from game.accounts.models import User
from game.engine.quantum import Levels
from game.progression.models import Entry


def levels_of(user: User) -> Levels:
    bought = Entry.objects.filter(wallet__user=user, kind=Entry.Kind.PURCHASE)
    return cast(Levels, dict(bought.values_list("bonus").annotate(Max("level"))))

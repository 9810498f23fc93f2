"""A derived number together with the named terms that it is worked out from."""

from typing import Literal

from msgspec import Struct

Operation = Literal["+", "×", "÷", "at most", "at least"]


class Term(Struct, frozen=True, gc=False):
    operation: Operation
    name: str
    amount: float


class Figure(Struct, frozen=True, gc=False):
    value: float
    terms: tuple[Term, ...]
    """Applied in order, starting from 0. Those that change nothing are left out."""


def figure(name: str, amount: float, *terms: Term) -> Figure:
    value, kept = amount, [Term("+", name, amount)]
    for term in terms:
        before, operation = value, term.operation
        if operation == "×":
            value *= term.amount
        elif operation == "+":
            value += term.amount
        elif operation == "÷":
            value /= term.amount
        elif operation == "at most":
            value = min(value, term.amount)
        else:
            value = max(value, term.amount)
        if value != before:
            kept.append(term)
    return Figure(value, tuple(kept))

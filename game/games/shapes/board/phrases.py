"""Squares and pieces in words."""

from string import ascii_uppercase

from django.utils.translation import gettext, ngettext

from game.boards.bearings import compass
from game.boards.wording import listed
from game.games.shapes.rules.grid import ZONES, Cell, zone_of
from game.games.shapes.rules.pieces import NAMES, Kind, Piece


def square_name(at: Cell) -> str:
    return f"{ascii_uppercase[at[1]]}{at[0] + 1}"


def kind_name(kind: Kind) -> str:
    return gettext(NAMES[kind])


def zone_name(at: Cell) -> str:
    return compass(ZONES[zone_of(at)])


def troops_in_words(count: int) -> str:
    return ngettext("%(count)s troop", "%(count)s troops", count) % {"count": count}


def points_in_words(count: int) -> str:
    return ngettext("%(count)s point", "%(count)s points", count) % {"count": count}


def some(kind: Kind, troops: int) -> str:
    if kind == "troop":
        return troops_in_words(troops)
    if kind == "advanced":
        return gettext("an advanced base")
    if kind == "artillery":
        return kind_name(kind)
    # Translators: One piece, such as "a tank". Leave the article out if it would have to agree.
    return gettext("a %(piece)s") % {"piece": kind_name(kind)}


def piece_name(piece: Piece) -> str:
    if piece.kind == "troop":
        return troops_in_words(piece.troops)
    cargo = [troops_in_words(piece.troops)] if piece.troops else []
    if planes := len(piece.planes):
        cargo.append(ngettext("%(count)s plane", "%(count)s planes", planes) % {"count": planes})
    name = kind_name(piece.kind)
    return (
        gettext("%(piece)s with %(cargo)s") % {"piece": name, "cargo": listed(cargo)}
        if cargo
        else name
    )

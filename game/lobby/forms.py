import re
from typing import Any
from uuid import UUID, uuid4

from django import forms
from django.utils.translation import gettext, gettext_lazy, ngettext

from game import games
from game.engine.ruleset import AnyRuleset
from game.lobby.models import PACES, SEARCH_CLOCKS, Table
from game.matches import clocks, delays
from game.matches.models import LEVEL_CHOICES, LONGEST_TITLE

LONGEST_LIST_OF_NAMES = 700


def game_choices() -> list[tuple[str, str]]:
    return [(game, games.ruleset_for(game).title) for game in games.GAMES]


class TicketForm(forms.Form):
    """Each rendering has its own ticket, by which a second submission is known as a repeat."""

    ticket = forms.UUIDField(widget=forms.HiddenInput, initial=uuid4, required=False)

    def clean_ticket(self) -> UUID:
        return self.cleaned_data["ticket"] or uuid4()


class PlayNowForm(TicketForm):
    game = forms.ChoiceField(choices=game_choices, required=False)
    level = forms.ChoiceField(choices=LEVEL_CHOICES, required=False)
    full = forms.BooleanField(required=False)
    levels = forms.BooleanField(required=False)

    def clean_game(self) -> str:
        return str(self.cleaned_data["game"] or games.flagship())

    def clean_level(self) -> str:
        return str(self.cleaned_data["level"] or "normal")


class TableForm(TicketForm):
    name = forms.CharField(
        label=gettext_lazy("Table name"), max_length=LONGEST_TITLE, required=False
    )
    seats = forms.TypedChoiceField(
        label=gettext_lazy("Seats"),
        coerce=int,
        help_text=gettext_lazy("Bots can take any that stay empty."),
    )
    teams = forms.TypedChoiceField(
        label=gettext_lazy("Teams"),
        help_text=gettext_lazy("Partners share sight and a result. You change sides at the table."),
        coerce=int,
        required=False,
    )
    rival_bots = forms.ChoiceField(
        label=gettext_lazy("The other teams are"),
        choices=lambda: [
            ("", gettext("Open to anyone")),
            *((key, gettext("%(level)s bots") % {"level": title}) for key, title in LEVEL_CHOICES),
        ],
        required=False,
    )
    visibility = forms.ChoiceField(
        label=gettext_lazy("Who can join"), choices=Table.Visibility.choices, required=False
    )
    starts_itself = forms.BooleanField(
        label=gettext_lazy("Start as soon as it is full"), required=False
    )
    spectators = forms.BooleanField(label=gettext_lazy("Allow spectators"), required=False)
    spectator_delay = forms.TypedChoiceField(
        label=gettext_lazy("Spectators see"),
        help_text=gettext_lazy("A spectator could tell a player, so a rated table keeps its fog."),
        choices=lambda: [(turns, delays.describe(turns)) for turns in (0, *delays.TURNS)],
        coerce=int,
        required=False,
    )
    rated = forms.BooleanField(
        label=gettext_lazy("Rated"),
        help_text=gettext_lazy("Counts for the leaderboard. No bots, guests or bonuses."),
        required=False,
    )
    bonuses = forms.BooleanField(
        label=gettext_lazy("Quantum bonuses"),
        help_text=gettext_lazy("Each player brings the levels that they have bought in the store."),
        required=False,
    )

    def __init__(self, *args: Any, ruleset: AnyRuleset, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        seats = self.fields["seats"]
        assert isinstance(seats, forms.ChoiceField)
        seats.choices = [(size, size) for size in ruleset.seats]
        seats.initial = ruleset.usual_seats
        usual = ruleset.parse_settings({}, ruleset.usual_seats)
        if ruleset.terms(usual).perks == "never":
            del self.fields["bonuses"]
        if not delays.is_offered(ruleset, usual):
            del self.fields["spectator_delay"]
        teams = self.fields["teams"]
        assert isinstance(teams, forms.ChoiceField)
        counts = range(2, ruleset.seats[-1] // 2 + 1)
        teams.choices = [
            (0, gettext("None")),
            *((n, ngettext("%(n)d team", "%(n)d teams", n) % {"n": n}) for n in counts),
        ]
        if not ruleset.takes_teams:
            del self.fields["teams"], self.fields["rival_bots"]

    def clean_teams(self) -> int:
        teams: int = self.cleaned_data["teams"] or 0
        if teams >= self.cleaned_data.get("seats", teams + 1):
            raise forms.ValidationError(gettext("Choose more seats than teams."))
        return teams

    def clean_visibility(self) -> str:
        return str(self.cleaned_data["visibility"] or Table.Visibility.PUBLIC)


class FilterForm(forms.Form):
    """A value that is not valid filters nothing."""

    game = forms.ChoiceField(
        choices=lambda: [("", gettext("Any game")), *game_choices()], required=False
    )
    pace = forms.ChoiceField(choices={"": gettext_lazy("Any pace"), **PACES}, required=False)
    free = forms.BooleanField(label=gettext_lazy("Free seat"), required=False)
    rated = forms.BooleanField(required=False)
    page = forms.IntegerField(min_value=1, max_value=10**6, required=False)


class SeatForm(forms.Form):
    seat = forms.IntegerField(min_value=0, max_value=99)


class BotForm(SeatForm):
    level = forms.ChoiceField(choices=LEVEL_CHOICES)


class SideForm(forms.Form):
    team = forms.IntegerField(min_value=0, max_value=99)
    seat = forms.IntegerField(min_value=0, max_value=99, required=False)


class PlayerForm(forms.Form):
    player = forms.IntegerField(min_value=1, max_value=2**63 - 1)


class InvitationForm(forms.Form):
    name = forms.CharField(max_length=LONGEST_LIST_OF_NAMES)

    def clean_name(self) -> list[str]:
        """No name has a comma or a semicolon, in any script."""
        typed = re.split("[,;\\n、，；،]", self.cleaned_data["name"])
        return list(dict.fromkeys(filter(None, map(str.strip, typed))))


class SearchForm(forms.Form):
    game = forms.ChoiceField(label=gettext_lazy("Game"), choices=game_choices)
    clock = forms.ChoiceField(
        label=gettext_lazy("Clock"),
        choices=lambda: [(key, clocks.describe(it.clock)) for key, it in SEARCH_CLOCKS.items()],
        initial="minutes",
    )
    rated = forms.BooleanField(label=gettext_lazy("Rated"), required=False)


class OfferForm(forms.Form):
    offer = forms.UUIDField()

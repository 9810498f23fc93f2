from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.http import QueryDict
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.chat.forms import LARGEST_ID, TypedText
from game.clubs.models import Fixture, Membership
from game.clubs.models.clubs import LONGEST_NOTICE
from game.clubs.models.competitions import (
    FORMATS,
    LONGEST_REASON,
    MOST_ENTRANTS,
    check_places,
)
from game.lobby.forms import TicketForm
from game.matches.clocks.forms import ClockForm
from game.matches.models import LEVEL_CHOICES, LONGEST_TITLE

MOST_SWISS_ROUNDS = 20
FURTHEST_START = timedelta(days=366)
ROUND_MINUTES = {
    0: _("Until its last match ends"),
    20: _("20 minutes"),
    45: _("45 minutes"),
    120: _("2 hours"),
    24 * 60: _("A day"),
    3 * 24 * 60: _("3 days"),
    7 * 24 * 60: _("A week"),
    14 * 24 * 60: _("2 weeks"),
    30 * 24 * 60: _("30 days"),
}


class ClubForm(TicketForm):
    name = forms.CharField(label=_("Name"), max_length=LONGEST_TITLE)
    public = forms.BooleanField(
        label=_("List it publicly"),
        help_text=_("Otherwise outsiders see nothing of it, and people join by its link."),
        required=False,
    )
    by_approval = forms.BooleanField(label=_("An organizer approves each member"), required=False)


class NoticeForm(TicketForm):
    text = TypedText(max_length=LONGEST_NOTICE)


class RoleForm(forms.Form):
    person = forms.IntegerField(min_value=1, max_value=LARGEST_ID)
    role = forms.ChoiceField(
        choices=[it for it in Membership.Role.choices if it[0] != Membership.Role.APPLICANT]
    )


class ItemForm(TicketForm):
    item = forms.UUIDField()


class EntryForm(forms.Form):
    entry = forms.IntegerField(min_value=1, max_value=LARGEST_ID)


class CompetitionClockForm(ClockForm):
    """Nobody can hold up a round, so there is always a clock, and never a vacation."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        kind = self.fields["kind"]
        assert isinstance(kind, forms.ChoiceField)
        kind.choices = [choice for choice in kind.widget.choices if choice[0] != "none"]
        kind.initial = "correspondence"
        self.fields["vacation_days"] = forms.IntegerField(
            initial=0, disabled=True, widget=forms.HiddenInput
        )


class CompetitionForm(TicketForm):
    name = forms.CharField(label=_("Name"), max_length=LONGEST_TITLE)
    format = forms.ChoiceField(
        label=_("Format"),
        choices=FORMATS,
        help_text=_("In a round robin everybody meets. Swiss pairs like scores, for big fields."),
    )
    places = forms.IntegerField(label=_("Places"), min_value=2, max_value=MOST_ENTRANTS, initial=8)
    fill_with = forms.ChoiceField(
        label=_("Empty places"),
        choices=lambda: [
            ("", _("Stay empty")),
            *((key, _("Go to bots: %(level)s") % {"level": name}) for key, name in LEVEL_CHOICES),
        ],
        required=False,
    )
    starts_at = forms.DateTimeField(
        label=_("Start"),
        help_text=_("With no date, it starts when it is full, or when you say."),
        widget=forms.DateTimeInput({"type": "datetime-local"}),
        required=False,
    )
    zone = forms.ChoiceField(
        label=_("Time zone of the start"),
        choices=ClockForm.base_fields["zone"].widget.choices,
        widget=forms.Select({"data-own-zone": True}),
        required=False,
    )
    round_length = forms.TypedChoiceField(
        label=_("A round lasts"),
        help_text=_("Matches that are not over by then end as they stand."),
        choices=ROUND_MINUTES,
        coerce=int,
        required=False,
    )
    rounds = forms.IntegerField(
        label=_("Rounds, if Swiss"),
        help_text=_("By default, one more than a knockout would need."),
        min_value=1,
        max_value=MOST_SWISS_ROUNDS,
        required=False,
    )
    rated = forms.BooleanField(
        label=_("Rated"),
        help_text=_("Counts for the leaderboard. No bots or guests."),
        required=False,
    )
    plays = forms.BooleanField(label=_("I play too"), initial=True, required=False)

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        data["rounds"] = data.get("rounds") or 0
        data["round_length"] = timedelta(minutes=data.get("round_length") or 0) or None
        zone = ZoneInfo(data.pop("zone", "") or "UTC")
        if start := data.get("starts_at"):
            data["starts_at"] = timezone.make_naive(start).replace(tzinfo=zone)
            self._check_start(data["starts_at"])
        if data["rated"] and data.get("fill_with"):
            self.add_error("fill_with", gettext("A rated competition takes no bots."))
        check_places(data.get("format", ""), data.get("places", 0))
        return data

    def _check_start(self, start: datetime) -> None:
        if not timezone.now() < start < timezone.now() + FURTHEST_START:
            self.add_error("starts_at", gettext("Choose a time to come, within a year."))


class CorrectionForm(forms.Form):
    result = forms.ChoiceField(label=_("Result"), widget=forms.RadioSelect)
    reason = TypedText(
        label=_("Reason"),
        help_text=_("Everybody who can see the competition reads it, with your name."),
        max_length=LONGEST_REASON,
        required=False,
    )

    def __init__(self, data: QueryDict | None, fixture: Fixture) -> None:
        super().__init__(data, initial={"result": fixture.result}, label_suffix="")
        result = self.fields["result"]
        assert isinstance(result, forms.ChoiceField)
        assert fixture.second
        result.choices = [
            ("first", gettext("%(name)s wins") % {"name": fixture.first.name}),
            ("second", gettext("%(name)s wins") % {"name": fixture.second.name}),
            ("draw", gettext("A draw")),
            ("neither", gettext("Both forfeit")),
        ]

"""The organizer's choice of a clock."""

from datetime import time
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from game.matches.clocks.clock import UNITS, Clock

SECONDS_IN = {f"{unit}s": size for unit, size in UNITS}
LONGEST_TURN_DAYS = 14
FIELDS_OF = {
    "none": (),
    "live": ("minutes", "misses"),
    "correspondence": ("length", "unit", "misses", "vacation_days"),
    "daily": ("at", "zone", "misses", "vacation_days"),
}


@cache
def _zones() -> list[tuple[str, object]]:
    names = sorted(name for name in available_timezones() if "/" in name or name == "UTC")
    return [("", _("Choose a zone")), *((name, name.replace("_", " ")) for name in names)]


class ClockForm(forms.Form):
    """A blank field takes its initial value, and the fields of other kinds are ignored."""

    kind = forms.ChoiceField(
        label=_("Clock"),
        choices=[
            ("none", _("No clock")),
            ("live", _("Live: minutes a turn")),
            ("correspondence", _("Hours or days a turn")),
            ("daily", _("A fixed time each day")),
        ],
        initial="none",
        required=False,
        widget=forms.RadioSelect,
        help_text=_("When time runs out, a player's saved draft is played."),
    )
    minutes = forms.IntegerField(
        label=_("Minutes a turn"), min_value=1, max_value=60, initial=3, required=False
    )
    length = forms.IntegerField(
        label=_("Time for a turn"),
        min_value=1,
        max_value=LONGEST_TURN_DAYS * 24,
        initial=1,
        required=False,
        help_text=format_lazy(_("From 1 hour to {most} days."), most=LONGEST_TURN_DAYS),
    )
    unit = forms.ChoiceField(
        label=_("Counted in"),
        choices=[("hours", _("Hours")), ("days", _("Days"))],
        initial="days",
        required=False,
    )
    at = forms.TimeField(
        label=_("Turns end at"),
        initial=time(20),
        required=False,
        widget=forms.TimeInput({"type": "time"}, "%H:%M"),
        help_text=_("A turn that opens under 12 hours before this runs to the next day."),
    )
    zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=_zones,
        required=False,
        widget=forms.Select({"data-own-zone": True}),
        help_text=_("The time follows this zone's daylight saving."),
    )
    misses = forms.IntegerField(
        label=_("Missed turns before a bot steps in"),
        min_value=1,
        max_value=10,
        initial=Clock().misses,
        required=False,
        help_text=_("The bot keeps the seat until its player returns."),
    )
    vacation_days = forms.IntegerField(
        label=_("Vacation days for each player"),
        min_value=0,
        max_value=30,
        initial=7,
        required=False,
        help_text=_("A vacation stops the clock. 0 allows none."),
    )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        for name, field in self.fields.items():
            if data.get(name) in field.empty_values:
                data[name] = field.initial
        for name in self.fields.keys() - {"kind", *FIELDS_OF[data["kind"]]}:
            self.errors.pop(name, None)
        if data["kind"] == "daily" and not data["zone"] and "zone" not in self.errors:
            self.add_error("zone", gettext("Choose the time zone that the daily time is in."))
        too_long = data["unit"] == "days" and data["length"] > LONGEST_TURN_DAYS
        if data["kind"] == "correspondence" and too_long:
            self.add_error(
                "length",
                gettext("A turn can last at most %(most)d days.") % {"most": LONGEST_TURN_DAYS},
            )
        return data

    def clock(self) -> dict[str, object]:
        data = self.cleaned_data
        if data["kind"] == "none":
            return {}
        if data["kind"] == "live":
            seconds = data["minutes"] * SECONDS_IN["minutes"]
            return {"kind": "live", "seconds": seconds, "misses": data["misses"]}
        pace = (
            {"at": f"{data['at']:%H:%M}:00", "zone": data["zone"]}
            if data["kind"] == "daily"
            else {"seconds": data["length"] * SECONDS_IN[data["unit"]]}
        )
        limits = {"misses": data["misses"], "vacation_days": data["vacation_days"]}
        return {"kind": "correspondence", **pace, **limits}

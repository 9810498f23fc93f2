from datetime import datetime, timedelta

import pytest

from game.matches.clocks import clock_of, describe, kind_of
from game.matches.clocks.forms import ClockForm


@pytest.mark.parametrize(
    ("posted", "kind", "words"),
    [
        ({}, "none", "No clock"),
        ({"kind": "none", "minutes": "nonsense"}, "none", "No clock"),
        ({"kind": "live", "minutes": " 1 ", "zone": "Mars"}, "live", "1 minute a turn"),
        ({"kind": "correspondence"}, "correspondence", "1 day a turn"),
        (
            {"kind": "correspondence", "length": "36", "unit": "hours", "vacation_days": "0"},
            "correspondence",
            "36 hours a turn",
        ),
        (
            {"kind": "daily", "at": "00:00", "zone": "America/New_York"},
            "correspondence",
            "Daily at 00:00 (America/New York)",
        ),
    ],
)
def test_a_chosen_clock_is_described(posted, kind, words):
    form = ClockForm(posted)
    assert form.is_valid()
    assert (kind_of(form.clock()), describe(form.clock())) == (kind, words)


@pytest.mark.parametrize(
    ("posted", "field"),
    [
        ({"kind": "sundial"}, "kind"),
        ({"kind": "live", "minutes": "0"}, "minutes"),
        ({"kind": "live", "misses": "9" * 400}, "misses"),
        ({"kind": "correspondence", "length": "15", "unit": "days"}, "length"),
        ({"kind": "daily"}, "zone"),
        ({"kind": "daily", "zone": "../etc\0"}, "zone"),
        ({"kind": "daily", "zone": "UTC", "at": "25:00"}, "at"),
    ],
)
def test_a_bad_clock_is_refused_at_its_field(posted, field):
    assert list(ClockForm(posted).errors) == [field]


@pytest.mark.parametrize(
    ("at", "opened", "hours"),
    [
        ("20:00", "2027-03-26T20:00+01:00", 24),
        ("20:00", "2027-03-27T20:00+01:00", 23),
        ("20:00", "2027-10-30T20:00+02:00", 25),
        ("20:00", "2027-06-01T08:00+02:00", 12),
        ("20:00", "2027-06-01T19:00+02:00", 25),
        ("02:30", "2027-03-27T02:30+01:00", 24),
        ("02:30", "2027-03-28T03:30+02:00", 23),
        ("02:30", "2027-10-30T02:30+02:00", 24),
        ("02:30", "2027-10-31T02:30+02:00", 25),
    ],
)
def test_a_daily_turn_ends_once_a_day_at_its_local_time_across_clock_changes(at, opened, hours):
    clock = clock_of({"kind": "correspondence", "at": f"{at}:00", "zone": "Europe/Berlin"})
    assert clock.allowance(datetime.fromisoformat(opened)) == timedelta(hours=hours)

import pytest

from game.boards.kisarra.settings_form import SettingsForm, describe_settings
from game.rulesets.kisarra.settings import Settings, parse_settings, suggested_turns


def submitted(**changes):
    untouched = {field.name: field.value() for field in SettingsForm()}
    return SettingsForm(untouched | changes)


def raw_settings(form):
    assert form.is_valid(), form.errors
    return {name: value for name, value in form.cleaned_data.items() if value is not None}


def test_the_form_offers_every_setting_but_the_map():
    assert set(SettingsForm.base_fields) == set(Settings.__struct_fields__) - {"map"}


def test_an_untouched_form_gives_the_usual_game_of_the_suggested_length():
    assert parse_settings(raw_settings(submitted()), 6) == Settings(turns=suggested_turns(6))


def test_choices_reach_the_ruleset():
    form = submitted(turns=7, diplomacy=False, tree="open", found=["tank"], completed=["tank"])
    assert parse_settings(raw_settings(form), 2) == Settings(
        turns=7, diplomacy=False, tree="open", found=(), completed=("tank",)
    )


@pytest.mark.parametrize(
    ("name", "value"),
    [("turns", 0), ("richness", 99), ("richness", "nan"), ("frag_factor_min", 9), ("found", ["x"])],
)
def test_a_bad_value_is_blamed_on_its_field(name, value):
    assert list(submitted(**{name: value}).errors) == [name]


def test_a_description_gives_what_is_unusual_and_nothing_of_the_map():
    raw = raw_settings(submitted(richness=4, completed=["heavy_tank"]))
    assert describe_settings(raw | {"map": {"terrain": ["bmsb"]}}) == [
        ("Map", "Supplied by the organizer"),
        ("Turns", "Suggested for the number of players"),
        ("Diplomacy", "On"),
        ("Richness", "4"),
        ("Projects completed at the start", "Heavy Tank"),
    ]

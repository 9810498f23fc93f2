import pytest

from game.games.kisarra.board.board import BOARD
from game.games.kisarra.board.settings_form import PRESETS, SettingsForm, describe_settings
from game.games.kisarra.rules.settings import Settings, parse_settings, suggested_turns


def submitted(**changes):
    untouched = {field.name: field.value() for field in SettingsForm()}
    return SettingsForm(untouched | changes)


def raw_settings(form):
    assert form.is_valid(), form.errors
    return BOARD.raw_settings(form.cleaned_data)


def test_the_form_offers_every_setting_but_those_that_the_table_fills_in():
    assert set(SettingsForm.base_fields) == set(Settings.__struct_fields__) - {
        "map",
        "quantum",
        "teams",
    }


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
    assert describe_settings(
        raw | {"map": {"terrain": ["bmsb"]}, "quantum": [{"stargate": 1}]}
    ) == [
        ("Map", "Supplied by the organizer"),
        ("Turns", "Suggested for the number of players"),
        ("Diplomacy", "On"),
        ("Richness", "4"),
        ("Projects completed at the start", "Heavy Tank"),
    ]


def test_the_form_names_the_suggested_length_for_each_number_of_players():
    suggestions = "40 for 2, 45 for 3 or 4, 50 for 5 or 6, 55 for 7, 60 for 8 or 9"
    assert suggestions in SettingsForm.base_fields["turns"].help_text


@pytest.mark.parametrize(("label", "turns"), [("Quick", 20), ("Standard", 45), ("Epic", 80)])
def test_a_preset_is_valid_and_the_standard_one_undoes_it(label, turns):
    assert parse_settings(raw_settings(submitted(**PRESETS[label])), 3).turns == turns
    undone = submitted(**{**PRESETS[label], **PRESETS["Standard"]})
    assert parse_settings(raw_settings(undone), 3) == parse_settings({}, 3)

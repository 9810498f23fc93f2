import pytest

from game.engine.errors import SetupError
from game.games.kisarra.rules.mapfile import read_map
from tests.games.kisarra.rules.sandbox import Game

TERRAIN = ["bsss", "ssms", "ssss", "sssb"]
COUNTING = list(range(16))
OLD = {"version": 1, "size": 4, "terrain": TERRAIN, "betirium": COUNTING}
NEW = {
    "version": 2,
    "size": 4,
    "terrain": TERRAIN,
    "betirium_content": COUNTING,
    "betirium_regeneration_rate": [5] * 16,
}


def cells(file, **settings):
    return Game(settings={"map": file, **settings}).position["betirium"]


def test_a_files_rows_are_y_and_its_numbers_row_major():
    game = Game(settings={"map": NEW, "richness": 1})
    assert game.position["map"] == TERRAIN
    assert (game.ore((3, 0)), game.ore((0, 3))) == (3, 12)


def test_map_points_times_richness_are_kg():
    assert cells(NEW)["1,2"] == {"amount": 18, "regeneration": 10, "capacity": 18}
    assert cells(NEW, richness=0.5)["1,2"] == {"amount": 4.5, "regeneration": 2.5, "capacity": 4.5}


def test_capacity_is_the_larger_of_amount_and_regeneration():
    assert cells(NEW, richness=1)["1,0"] == {"amount": 1, "regeneration": 5, "capacity": 5}


def test_the_values_of_a_version_1_file_serve_as_content_and_regeneration():
    assert cells(OLD, richness=1)["1,2"] == {"amount": 9, "regeneration": 9, "capacity": 9}


def test_numbers_count_on_sand_only():
    assert len(cells(NEW)) == 13
    assert not {"0,0", "2,1", "3,3"} & set(cells(NEW))


def test_other_keys_are_ignored():
    assert cells(NEW | {"author": "Ada", "preview": [1, {}]}) == cells(NEW)


def test_the_seed_deals_the_seats():
    bases = {tuple(Game(settings={"map": NEW}, seed=seed).me.base) for seed in range(12)}
    assert bases == {(0, 0), (3, 3)}


def open_map(size):
    terrain = ["bb" + "s" * (size - 2), *["s" * size] * (size - 1)]
    return {"version": 1, "size": size, "terrain": terrain, "betirium": [0] * size**2}


def test_a_map_may_be_120_cells_wide():
    assert len(read_map(open_map(120), 2).rows) == 120


@pytest.mark.parametrize(
    ("file", "place"),
    [
        (open_map(3), "size"),
        (open_map(121), "size"),
        (NEW | {"version": 3}, "version"),
        (NEW | {"size": 5}, "terrain"),
        (NEW | {"terrain": ["bsss", "sss", "ssss", "sssb"]}, "terrain"),
        (NEW | {"terrain": ["bsss", "ssxs", "ssss", "sssb"]}, "terrain"),
        (NEW | {"terrain": ["bsss", "ssss", "ssss", "ssss"]}, "bases"),
        (NEW | {"terrain": ["bsss", "sbss", "ssss", "sssb"]}, "bases"),
        (NEW | {"terrain": ["bsms", "ssms", "ssms", "ssmb"]}, "cut"),
        (NEW | {"terrain": ["bssm", "ssms", "smss", "mssb"]}, "cut"),
        (NEW | {"betirium_content": COUNTING[1:]}, "betirium_content"),
        (NEW | {"betirium_content": [101] * 16}, "betirium_content"),
        (NEW | {"betirium_regeneration_rate": [-1] * 16}, "betirium_regeneration_rate"),
        (OLD | {"version": 2}, "betirium_content"),
        (NEW | {"version": 1}, "betirium"),
    ],
)
def test_a_faulty_file_is_refused_with_its_fault(file, place):
    with pytest.raises(SetupError, match=place):
        Game(settings={"map": file})

import json
import zlib

import pytest
from msgspec import Struct

from game.engine import codec
from game.engine.codec import StoredDataError, pack, unpack
from game.engine.errors import InputError
from game.engine.jsonfile import decode_json
from game.engine.parsing import parse
from game.engine.randomness import bot_rng, fork, start_rng, step_rng
from game.engine.ruleset import rank


class Leaf(Struct, forbid_unknown_fields=True):
    sizes: list[int]


class Tree(Struct):
    leaves: dict[str, dict[int, Leaf]]


@pytest.mark.parametrize("version", [b"\x01", b"\x02"])
def test_stored_data_starts_with_its_format_version(version):
    stored = version + zlib.compress(b'{"sizes":[4]}')
    assert unpack(stored, Leaf) == unpack(pack(Leaf([4])), Leaf) == Leaf([4])
    assert unpack(codec.whole(codec.opened(stored)), Leaf) == Leaf([4])


def test_a_difference_is_small_and_opens_only_with_its_base():
    sizes = [n**3 % 9973 for n in range(2000)]
    base, data = codec.opened(pack(Leaf(sizes))).json, codec.opened(pack(Leaf([*sizes, 1])))
    stored = codec.difference(data, base)
    assert len(stored) < 100
    assert codec.opened(stored, base) == data
    with pytest.raises(StoredDataError, match="needs its base"):
        unpack(stored, Leaf)
    with pytest.raises(StoredDataError, match="is damaged"):
        codec.opened(stored, base.replace(b"7", b"8"))


@pytest.mark.parametrize(
    ("blob", "cause"),
    [
        (b"", "is empty"),
        (b"\x09abc", "format version 9"),
        (pack(Leaf([1]))[:-4], "is damaged"),
        (pack({}), "is damaged"),
    ],
)
def test_unreadable_stored_data_says_why(blob, cause):
    with pytest.raises(StoredDataError, match=cause):
        unpack(blob, Leaf)


@pytest.mark.parametrize(
    ("leaf", "message"),
    [
        ({"sizes": [1, "x"]}, "tree.leaves.ключ.7.sizes[1]: expected `int`, got `str`"),
        ({"sizes": [], "colour": 1}, "tree.leaves.ключ.7: unknown key `colour`"),
        ({}, "tree.leaves.ключ.7: missing key `sizes`"),
    ],
)
def test_a_refusal_names_the_keys_on_the_way_to_the_fault(leaf, message):
    good = {"1": {"sizes": []}}
    raw = {"leaves": {"a": good, "b": good, "ключ": good | {"7": leaf}, "d": good, "e": {"1": 5}}}
    with pytest.raises(InputError) as refusal:
        parse(raw, Tree, InputError, "tree")
    assert str(refusal.value) == message


def test_a_bad_key_is_refused_at_its_mapping():
    with pytest.raises(InputError) as refusal:
        parse({"leaves": {"a": {"one": {"sizes": []}}}}, Tree, InputError)
    assert refusal.value.place == "leaves.a"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_json_file_reads_the_same_in_any_unicode_encoding(encoding):
    text = json.dumps({"zone": "北"}, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    assert decode_json(text.encode(encoding), 1000, "f") == {"zone": "北"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b" \n", "is empty"),
        (b'{\n"a": }', "line 2, column 6"),
        (b'{"a": NaN}', "NaN is not a number"),
        ('{"a": "é"}'.encode("latin-1"), "save it as UTF-8"),
        (b"[" * 100_000, "nested too deeply"),
        (b"1" * 9000, "too many digits"),
        (b" " * (2**20 + 1), "larger than the limit of 1 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_json_file_is_refused_with_the_cause(data, cause):
    with pytest.raises(InputError, match=cause):
        decode_json(data, 2**20, "f")


def test_a_whole_number_written_with_a_point_counts_as_whole():
    assert parse(decode_json(b'{"sizes": [4.0, 1e2]}', 99, "f"), Leaf, InputError) == Leaf([4, 100])


def test_each_purpose_has_its_own_repeatable_stream():
    def draws():
        streams = [
            start_rng(1),
            start_rng(2),
            step_rng(1, 1),
            step_rng(1, 2),
            bot_rng(1, 1, 0),
            bot_rng(1, 1, 1),
        ]
        return [stream.random() for stream in streams]

    assert draws() == draws()
    assert len(set(draws())) == 6


def test_using_one_fork_does_not_change_the_next():
    idle, busy = start_rng(1), start_rng(1)
    fork(idle)
    fork(busy).random()
    assert fork(idle).random() == fork(busy).random()


def test_ties_share_a_rank():
    assert rank([(5,), (9,), (5,), (1,)]) == [2, 1, 2, 4]

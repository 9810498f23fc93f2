"""Seeded randomness. A stream depends only on its purpose and the seed of the match."""

import hashlib
from random import Random


def _stream(seed: int, *purpose: object) -> Random:
    label = "/".join(str(part) for part in (seed, *purpose))
    return Random(int.from_bytes(hashlib.sha256(label.encode()).digest(), "big"))


def start_rng(seed: int) -> Random:
    return _stream(seed, "start")


def step_rng(seed: int, step: int) -> Random:
    """For resolving `step`. The first step of a match is number 1."""
    return _stream(seed, "step", step)


def bot_rng(seed: int, step: int, seat: int) -> Random:
    return _stream(seed, "bot", step, seat)


def fork(rng: Random) -> Random:
    """A stream whose draws do not depend on how much its siblings are used."""
    return _stream(rng.getrandbits(128))

"""Spares CPython the cost of growing and shrinking its stack of frames.

It keeps frames in blocks of 16 KiB, asks the system for a block when a call overflows one, and
hands it back when that call returns. Under pytest, Django's calls run deep enough to do so
thousands of times a test. A very large frame gets a block of twice its size, and later frames use
the rest.
"""

# Just over 256 KiB, in words. It is never written to, so it takes up no memory.
_FRAME_WORDS = 33_000


def with_room(function, /, **arguments):
    return function(**arguments)


with_room.__code__ = with_room.__code__.replace(co_stacksize=_FRAME_WORDS)

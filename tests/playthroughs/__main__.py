"""Rewrites the playthroughs from their recorded orders, or records them anew from bots."""

from argparse import ArgumentParser

from tests.playthroughs.recording import record
from tests.playthroughs.text import FOLDER, RefusedError, read, write

parser = ArgumentParser(prog="python -m tests.playthroughs", description=__doc__)
parser.add_argument("names", nargs="*", help="the files whose names start so; by default all")
parser.add_argument("--record", action="store_true", help="let today's bots give new orders")
arguments = parser.parse_args()

paths = sorted(FOLDER.glob("*.txt"))
paths = [path for path in paths if path.name.startswith(tuple(arguments.names) or "")]
if not paths:
    parser.error("no playthrough has such a name")
failures = []
for path in paths:
    before = path.read_text()
    match, steps = read(before)
    try:
        after = write(match, record(match) if arguments.record else steps)
    except RefusedError as error:
        failures.append(f"{path.name}: {error}. If that is right, add --record {path.stem}\n")
        continue
    path.write_text(after)
    print(path.name, "unchanged" if after == before else "rewritten")
parser.exit(bool(failures), "".join(failures))

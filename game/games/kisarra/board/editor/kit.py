"""Kisarra behind the editor's interface."""

from game.boards.board import Context
from game.boards.editing import EditorKit
from game.games.kisarra.board import mapfiles
from game.games.kisarra.board.board import BOARD
from game.games.kisarra.board.editor import inspection, positions, starts
from game.games.kisarra.board.icons import icon_of
from game.games.kisarra.board.names import name_of
from game.games.kisarra.board.order_menu import COMMANDS
from game.games.kisarra.rules.designs import KINDS, TYPE_OF
from game.games.kisarra.rules.mapfile import MAX_SIZE, MIN_SIZE, bases_of, read_layout
from game.games.kisarra.rules.measures import CELL_KM
from game.games.kisarra.rules.projects import PROJECTS
from game.games.kisarra.rules.settings import SEATS, Settings


def context() -> Context:
    usual = Settings()
    commands = {key: command for key, command in COMMANDS.items() if key == command.kind}
    return {
        "kinds": [(kind, name_of(kind), icon_of(kind, 0)) for kind in KINDS],
        "commands": commands,
        "projects": [(project, name_of(project)) for project in PROJECTS],
        "facts": {
            "cellKm": CELL_KM,
            "kgPerPoint": usual.richness,
            "mostSides": SEATS[-1],
            "found": usual.found,
            "completed": usual.completed,
            "kinds": {
                kind: {
                    "type": TYPE_OF[kind],
                    "name": name_of(kind),
                    "orders": [key for key, command in commands.items() if command.suits(kind)],
                }
                for kind in KINDS
            },
            "picks": {
                key: [vars(pick) for pick in command.picks] for key, command in commands.items()
            },
        },
    }


assert BOARD.maps is not None
KIT = EditorKit(
    maps=BOARD.maps,
    template="kisarra/editor/page.html",
    context=context,
    sizes=range(MIN_SIZE, MAX_SIZE + 1),
    begin=starts.begin,
    read_draft=lambda raw: mapfiles.as_file(read_layout(raw)),
    seats_on=lambda file: len(bases_of(file["terrain"])),
    inspect=inspection.inspect,
    trial_start=starts.trial_start,
    mission_on=positions.mission_on,
    map_of=positions.map_of,
    fit=positions.fit,
    explain=positions.explain,
    vocabulary=positions.vocabulary,
)

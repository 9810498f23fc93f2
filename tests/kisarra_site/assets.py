"""Every template and static file that the project has written, the games' among them."""

from game import games
from kisarra_site.settings import STATICFILES_DIRS, TEMPLATES


def templates():
    folders = [*TEMPLATES[0]["DIRS"], *games.folders("templates")]
    return [file for folder in folders for file in folder.rglob("*.*")]


def static_files():
    return [file for folder in STATICFILES_DIRS for file in folder.rglob("*.*")]

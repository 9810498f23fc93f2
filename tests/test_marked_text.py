"""Templates hold no words outside the tags that translate them, in any of their branches."""

import re
from pathlib import Path

import pytest
from django.template.base import Lexer, TokenType

from tests.pseudo_locale import unmarked

ROOT = Path(__file__).parents[1]
STAYS_ENGLISH = re.compile(r"templates/(admin/|api/(reference|_fields))")
TEMPLATES = sorted(
    path
    for pattern in ("templates/**/*.*", "game/games/*/templates/**/*.*")
    for file in ROOT.glob(pattern)
    if not STAYS_ENGLISH.match(path := file.relative_to(ROOT).as_posix())
)
CLASS_NAMES = re.compile(r"{% block layout %}.*?{% endblock %}")
ENGLISH_GRAMMAR = re.compile(r"\|\s*pluralize\b")
# Not a path, a format of dates or an argument of `_()`.
QUOTED_WORDS = re.compile(r"""(?<!_\()(["'])[A-Z][a-z]{2,}[^"'/]*\1""")


def unmarked_in(source):
    html, found, inside = [], [], False
    for token in Lexer(CLASS_NAMES.sub("", source)).tokenize():
        tag = token.contents.split()[0] if token.token_type == TokenType.BLOCK else ""
        if tag in ("blocktranslate", "endblocktranslate", "comment", "endcomment"):
            inside = not tag.startswith("end")
        elif token.token_type == TokenType.TEXT:
            html.append("" if inside else token.contents)
        elif token.token_type != TokenType.COMMENT and tag != "translate":
            html.append("0" if token.token_type == TokenType.VAR else "")
            if ENGLISH_GRAMMAR.search(token.contents) or QUOTED_WORDS.search(token.contents):
                found.append(token.contents)
    return found + unmarked("".join(html))


@pytest.mark.parametrize("path", TEMPLATES)
def test_a_template_marks_all_its_text(path):
    assert unmarked_in((ROOT / path).read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    "source",
    [
        "{% if won %}<p>You win</p>{% endif %}",
        '<button aria-label="Close">×</button>',
        '{% include "site/_field.html" with label="Your name" %}',
        "{{ turns|pluralize }}",
    ],
)
def test_unmarked_text_is_noticed(source):
    assert len(unmarked_in(source)) == 1

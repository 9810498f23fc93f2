"""`{% module %}` names a script and all that it imports, so a browser asks for them at once."""

import posixpath
import re
from functools import cache
from pathlib import Path

from django.contrib.staticfiles import finders
from django.template import Library
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join

# Biome keeps every import at the start of a line, with double quotes.
_IMPORT = re.compile(r'^(?:import |(?:import|export) [\w\s{},*]+ from )"(\.[^"]+)"', re.MULTILINE)

register = Library()


@register.simple_tag
@cache
def module(name: str) -> str:
    imports = ([static(each)] for each in needs_of(name)[1:])
    preloads = format_html_join("", '<link rel="modulepreload" href="{}">', imports)
    return format_html('<script type="module" src="{}"></script>{}', static(name), preloads)


def needs_of(name: str) -> list[str]:
    found = [name]
    for each in found:
        source = Path(str(finders.find(each))).read_text(encoding="utf-8")
        for path in _IMPORT.findall(source):
            if (target := posixpath.normpath(f"{each}/../{path}")) not in found:
                found.append(target)
    return found

"""A made-up language, in which any word of plain Latin letters was not marked for translation."""

import re
import string
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

import allauth
import django
import polib

# Axe accepts only a real code, and neither Django nor the site has Latin.
CODE = "la"
DECIMAL_MARK = "\N{ARABIC DECIMAL SEPARATOR}"
CATALOGUES = Path(__file__).parents[1] / "kisarra_site/locale"
LIBRARIES = [
    Path(django.__file__).parent / "conf/locale",
    Path(django.__file__).parent / "contrib/auth/locale",
    Path(allauth.__file__).parent / "locale",
]
SPOKEN_ATTRIBUTES = {"alt", "aria-description", "aria-label", "aria-roledescription"}
SPOKEN_ATTRIBUTES |= {
    "aria-valuetext",
    "data-before-send",
    "data-confirm",
    "hx-confirm",
    "label",
    "placeholder",
    "title",
}
NEVER_TRANSLATED = {"Kisarra", "Starfall", "HotCiv", "JSON", "API", "UTC", "Ctrl"}
NEVER_TRANSLATED |= {"Three", "Flanks", "Shapes"}

_LETTERS = str.maketrans(
    string.ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹḾÑÓÞɊŔŠŢÚṼŴẊÝŽ"
)
_SYNTAX = re.compile(r"(%(?:\(\w+\))?[-+#\d.]*[sdfgr]|\{[^{}\s]*\}|<[^<>]*>|&#?\w+;)")
_PLAIN_WORD = re.compile(r"\b[A-Za-z]{2,}\b")


def disguised(text):
    parts = _SYNTAX.split(text)
    return "".join(part if n % 2 else part.translate(_LETTERS) for n, part in enumerate(parts))


@cache
def _catalogue(domain):
    made = polib.MOFile()
    made.metadata = {
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    files = [folder / f"es/LC_MESSAGES/{domain}.po" for folder in (*LIBRARIES, CATALOGUES)]
    entries = {(it.msgctxt, it.msgid): it for f in files if f.exists() for it in polib.pofile(f)}
    for (context, text), entry in entries.items():
        if plural := entry.msgid_plural:
            forms = {
                "msgid_plural": plural,
                "msgstr_plural": {0: disguised(text), 1: disguised(plural)},
            }
        else:
            forms = {"msgstr": disguised(text)}
        made.append(polib.MOEntry(msgctxt=context, msgid=text, **forms))
    return made


def install(settings, folder):
    """Offers the language to any browser that asks for it. Its catalogues go in the folder."""
    (target := folder / CODE / "LC_MESSAGES").mkdir(parents=True, exist_ok=True)
    for domain in ("django", "djangojs"):
        _catalogue(domain).save(str(target / f"{domain}.mo"))
    settings.LOCALE_PATHS = [*settings.LOCALE_PATHS, folder]
    settings.LANGUAGES = [*settings.LANGUAGES, (CODE, disguised("Pseudo"))]
    # A language with no formats of its own has these, and English has its own.
    settings.DECIMAL_SEPARATOR = DECIMAL_MARK


class Reader(HTMLParser):
    """Gathers what a person sees or hears of a page, but for what has `translate="no"`."""

    UNREAD = ("script", "style", "code", "kbd", "pre", "textarea", "time")

    def __init__(self, html):
        super().__init__()
        self.texts, self.data, self._unread = [], [], []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        fields = {name: value or "" for name, value in attributes}
        kept = fields.get("translate") == "no" and tag not in ("input", "img")
        kept |= fields.get("data-part") == "scene/"
        if tag in self._unread[:1] or (not self._unread and (kept or tag in self.UNREAD)):
            self._unread.append(tag)
        for name, value in fields.items():
            if name not in SPOKEN_ATTRIBUTES:
                self.data.append(f"<{tag} {name}={value}>")
            elif not self._unread and fields.get("translate") != "no":
                self.texts.append(value)

    def handle_endtag(self, tag):
        if tag in self._unread:
            self._unread.pop()

    def handle_data(self, data):
        if not self._unread:
            self.texts.append(" ".join(data.split()))


def unmarked(html, names=()):
    """Plain text that is not one of `names`, and numbers that a script or a drawing cannot read."""
    page, known = Reader(html), NEVER_TRANSLATED.union(*map(_PLAIN_WORD.findall, names))
    plain = [text for text in page.texts if set(_PLAIN_WORD.findall(text)) - known]
    garbled = [it for it in page.data if DECIMAL_MARK in it and not re.search("[áéíóúţš]", it)]
    return sorted({*plain, *garbled})

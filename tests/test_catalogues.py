"""Each language's catalogues are complete, safe to fill in, and compiled."""

import re
from collections import Counter

import polib
import pytest
from django.conf import settings

from tests.pseudo_locale import CATALOGUES

FILES = [
    f"{code}/LC_MESSAGES/{domain}"
    for code, _ in settings.LANGUAGES
    if code != settings.LANGUAGE_CODE
    for domain in ("django", "djangojs")
]
PLACEHOLDER = re.compile(r"%\(\w+\)[-+#\d.]*[a-z]|%%|\{\w*\}")
TAG = re.compile(r"</?[a-z][^<>]*>")


def faults_of(entry, plural_forms):
    """A form may take its placeholders from the English singular or plural."""
    forms = list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]
    if entry.fuzzy or not all(forms) or (entry.msgid_plural and len(forms) != plural_forms):
        yield "is not translated"
        return
    english = entry.msgid_plural or entry.msgid
    for form in forms:
        if set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(english)):
            yield "has other placeholders"
        if "python-format" in entry.flags and "%" in PLACEHOLDER.sub("", form):
            yield "has a lone %"
        if Counter(TAG.findall(form)) != Counter(TAG.findall(english)):
            yield "has other tags"
        # Templates trust a translation, in attributes too.
        if set('"<') & set(TAG.sub("", form)) - set(TAG.sub("", english)):
            yield 'adds a " or a <'


@pytest.mark.parametrize("name", FILES)
def test_every_message_is_translated_with_its_own_placeholders_and_tags(name):
    catalogue = polib.pofile(CATALOGUES / f"{name}.po")
    forms = int(re.search(r"nplurals=(\d)", catalogue.metadata["Plural-Forms"])[1])
    assert len(catalogue) > 0
    assert [(it.msgid, fault) for it in catalogue for fault in faults_of(it, forms)] == []


@pytest.mark.parametrize("name", FILES)
def test_the_compiled_catalogue_is_that_of_its_source(name):
    def messages(catalogue):
        return {(it.msgctxt, it.msgid): it.msgstr_plural or it.msgstr for it in catalogue}

    compiled = polib.mofile(CATALOGUES / f"{name}.mo")
    assert messages(compiled) == messages(polib.pofile(CATALOGUES / f"{name}.po"))


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "is not translated"),
        ("<b>%(nombre)s</b>", "has other placeholders"),
        ("<b>%(name)s</b> 5 %", "has a lone %"),
        ("<i>%(name)s</i>", "has other tags"),
        ('<b>"%(name)s"</b>', 'adds a " or a <'),
    ],
)
def test_a_faulty_translation_is_noticed(text, fault):
    entry = polib.POEntry(msgid="<b>%(name)s</b>", msgstr=text, flags=["python-format"])
    assert list(faults_of(entry, 2)) == [fault]

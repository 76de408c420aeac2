"""Pages in other languages.

Start the server after the `made_up_language` fixture, and open a page with `new_device(language="zxx")`.
The steps in pages.py then find their buttons in that language, and `said` gives any other message.
"""

import os
import re
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import pytest
from babel.dates import get_month_names

from pizzanight import locales
from pizzanight.games import practice_hands
from pizzanight.language import BLANK, ENGLISH, TAG, Translatable
from pizzanight.table.looks import BOT_NAMES
from pizzanight.web import languages, rendering
from tests.support import made_up_language

TOUR_LANGUAGE = os.environ.get("PIZZANIGHT_TOUR_LANGUAGE", made_up_language.CODE)
"""Set it to `ar`, say, with PIZZANIGHT_SHOTS, to look at every screen in a real language."""

PLAYERS = ("Ada", "Bo", "Cy", "Wolfeschlegelstein", "Maria de las Mercedes", "Great-Aunt Wilhelmina")
BRAND = "Pizza Night"

_TEXTS = Path(__file__).with_name("page_texts.js").read_text(encoding="utf-8")
_LINK_OR_FILE = r"https?://[!-~]+|[\w-]*\.(?:jsonl|toml|md|pdf)\b|--[a-z]+"
_WORD = re.compile(r"[A-Za-zÀ-ÿ]+")


@contextmanager
def offering(folder):
    """Servers in this process also offer the catalogues in `folder`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(locales.OWN_FOLDER_VARIABLE, str(folder))
        _forget_the_offer()
        try:
            yield
        finally:
            _forget_the_offer()


def _forget_the_offer():
    for remembered in (locales.catalogue_files, locales.offers, languages._accepted, rendering.templates_in):
        remembered.cache_clear()


def language_of(page):
    """What `new_device` was given. A test that switches language sets `page.language` itself."""
    return locales.find_language(getattr(getattr(page, "page", page), "language", ENGLISH.code))


def said(page, english, **blanks):
    """A message as this page or locator words it. It is a pattern if its contexts have several wordings."""
    language = language_of(page)
    if isinstance(english, Translatable):
        return language.text(english)
    keys = [key for key in language.translations if key.rpartition("\x04")[2] == english]
    templates = {_singular(language, key) for key in keys} or {english}
    wordings = sorted(TAG.sub("", language.fill(template, blanks)) for template in templates)
    return (
        wordings[0] if len(wordings) == 1 else re.compile(rf"^\s*({'|'.join(map(re.escape, wordings))})\s*$")
    )


def _singular(language, key):
    forms = language.translations[key]
    return forms[language.plural_form(1) if len(forms) > 1 else 0]


def english_left(page, *, names=()):
    """One line for each text with an untranslated word, on a page in any other language.

    It reads hidden text too. It lets be the `PLAYERS`, the bots and further `names`, the brand, codes, links,
    files' names, and whatever is marked `lang="en"` or `translate="no"`, as the keys of a rules file are.
    """
    found = page.evaluate(f"() => {{ {_TEXTS} return pageTexts(); }}")
    proper = sorted(
        {BRAND, *PLAYERS, *BOT_NAMES, *practice_hands.NAMES, *names, *found["codes"]}, key=len, reverse=True
    )
    let_be = re.compile(
        "|".join([_LINK_OR_FILE, *(rf"(?<![A-Za-z]){re.escape(name)}(?![A-Za-z])" for name in proper)])
    )
    borrowed = _borrowed_words(language_of(page))
    lines = []
    for place, text in found["texts"]:
        words = [word for word in _WORD.findall(let_be.sub(" ", text)) if word not in borrowed]
        if english := [word for word in words if re.search("[aeiouyAEIOUY]", word)]:
            lines.append(f'English: {place} "{" ".join(english)[:60]}"')
    return list(dict.fromkeys(lines))


@cache
def _borrowed_words(language):
    """What a real translation keeps in Latin letters, such as "Safari". The made-up one keeps nothing."""
    texts = (TAG.sub(" ", BLANK.sub(" ", form)) for forms in language.translations.values() for form in forms)
    names = [language.name, language.name.lower()]
    if language.code != made_up_language.CODE:
        names += get_month_names(locale=language.code).values()
    return {word for text in (*texts, *names) for word in _WORD.findall(text)}

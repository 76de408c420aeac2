"""The languages on offer: English, and one for each `.po` file. See docs/developing.md."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pizzanight.errors import PizzaNightError, unknown
from pizzanight.language import ENGLISH, Language

FOLDER = Path(__file__).parent
OWN_FOLDER_VARIABLE = "PIZZANIGHT_LOCALES"
"""Names a folder of further `.po` files. One with the code of ours takes its place."""

_CODE = re.compile(r"[a-z]{2,3}(-[A-Za-z]{2,4})?")


@dataclass(frozen=True)
class Offer:
    """A language as the switch lists it."""

    code: str
    name: str


@cache
def catalogue_files() -> dict[str, Path]:
    folders = [FOLDER, *map(Path, filter(None, [os.environ.get(OWN_FOLDER_VARIABLE)]))]
    files = {file.stem.replace("_", "-"): file for folder in folders for file in sorted(folder.glob("*.po"))}
    return {code: file for code, file in files.items() if _CODE.fullmatch(code) and code != ENGLISH.code}


def codes() -> list[str]:
    return [ENGLISH.code, *catalogue_files()]


@cache
def offers() -> list[Offer]:
    """English, then the others by their own names."""
    from pizzanight.locales.reading import own_name

    others = (Offer(code, own_name(code)) for code in catalogue_files())
    return [Offer(ENGLISH.code, ENGLISH.name), *sorted(others, key=lambda offer: offer.name)]


def best_code(wanted: Iterable[str]) -> str | None:
    """The first of these language tags that is on offer, with or without its region.

    >>> best_code(["tlh", "EN-gb"])
    'en'
    """
    on_offer = {code.lower(): code for code in codes()}
    for tag in (tag.strip().lower().replace("_", "-") for tag in wanted):
        if code := on_offer.get(tag) or on_offer.get(tag.partition("-")[0]):
            return code
    return None


def find_language(tag: str) -> Language:
    code = best_code([tag])
    if code is None:
        raise PizzaNightError(unknown("language", tag, codes()))
    return _language(code)


@cache
def _language(code: str) -> Language:
    if code == ENGLISH.code:
        return ENGLISH
    from pizzanight.locales.reading import read_language  # English needs no Babel, which is slow to load.

    return read_language(code, catalogue_files()[code])

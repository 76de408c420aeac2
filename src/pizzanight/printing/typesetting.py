"""Runs Typst on one of our templates. It gets all its words as JSON, so none is ever read as markup."""

import re
from functools import cache
from pathlib import Path

from pizzanight import art
from pizzanight.errors import PizzaNightError
from pizzanight.language import Language
from pizzanight.messages import json_encoder

try:
    import typst
except ModuleNotFoundError:
    raise PizzaNightError(
        "making PDFs needs the typst package, which is not installed; it has no build for Windows on ARM"
    ) from None

TEMPLATES = Path(__file__).parent / "templates"

# Not Latin, Greek, Cyrillic, Arabic, Devanagari, punctuation or the minus sign, which our own fonts cover.
_UNCOVERED = re.compile("[^\x00-\u04ff\u0600-\u06ff\u0900-\u097f\u2000-\u206f\u2212]")


def typeset(template: str, language: Language, **inputs: object) -> bytes:
    """A PDF."""
    encoded, fonts = _prepared(language, inputs)
    return typst.compile(TEMPLATES / template, font_paths=fonts, sys_inputs=encoded, pdf_tags=False)


def rasterise(template: str, language: Language, **inputs: object) -> bytes:
    """A PNG of a template's only page, with a pixel for each point."""
    encoded, fonts = _prepared(language, inputs)
    return typst.compile(TEMPLATES / template, font_paths=fonts, sys_inputs=encoded, format="png", ppi=72)


def _prepared(language: Language, inputs: dict[str, object]) -> tuple[dict[str, str], typst.Fonts]:
    inputs["language"] = {"code": language.code, "right-to-left": language.right_to_left}
    encoded = {key: json_encoder(language)(value).decode() for key, value in inputs.items()}
    return encoded, _fonts(system=any(map(_UNCOVERED.search, encoded.values())))


@cache
def _fonts(system: bool) -> typst.Fonts:
    """Looking through the system's fonts is slow, and makes the PDF depend on the machine."""
    return typst.Fonts(include_system_fonts=system, font_paths=art.font_folders())

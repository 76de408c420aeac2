"""Cards as PNG pictures."""

from collections.abc import Mapping, Sequence
from io import BytesIO

from PIL import Image

from pizzanight.games.bleed import Area
from pizzanight.language import Language
from pizzanight.printing.drawings import drawing
from pizzanight.printing.typesetting import rasterise


def picture(
    faces: Mapping[str, str], rows: Sequence[Sequence[str | None]], area: Area, width: int, language: Language
) -> bytes:
    """That `area` of each face that `rows` names, `width` pixels wide. `None` is an empty cell."""
    cells = [name for row in rows for name in row]
    shifted = f'<g transform="translate({-area.left} {-area.top})">'
    job = {
        "cell": (width, width * area.height // area.width),
        "columns": len(rows[0]),
        "rows": len(rows),
        "cells": cells,
        "drawings": {
            name: drawing(f"{shifted}{faces[name]}</g>", (area.width, area.height), {}, ink_saving=False)
            for name in dict.fromkeys(filter(None, cells))
        },
    }
    return rasterise("picture.typ", language, job=job)


def for_press(png: bytes, dpi: int) -> bytes:
    """The same pixels without Typst's alpha channel, marked with how large they are on paper."""
    saved = BytesIO()
    Image.open(BytesIO(png)).convert("RGB").save(saved, "PNG", dpi=(dpi, dpi))
    return saved.getvalue()

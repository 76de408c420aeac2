"""Cards as PNG pictures."""

import struct
import zlib
from collections.abc import Mapping, Sequence

from pizzanight.games.bleed import Area
from pizzanight.language import Language
from pizzanight.printing.drawings import drawing
from pizzanight.printing.typesetting import rasterise

_SIGNATURE_BYTES = 8
_CHUNK_FRAME_BYTES = 12
_INCHES_PER_METRE = 1 / 0.0254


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


def at_resolution(png: bytes, dpi: int) -> bytes:
    """The same pixels, with a `pHYs` chunk that says how large they are on paper."""
    per_metre = round(dpi * _INCHES_PER_METRE)
    header, *rest = (chunk for chunk in _chunks(png) if chunk[4:8] != b"pHYs")
    body = b"pHYs" + struct.pack(">IIB", per_metre, per_metre, 1)
    resolution = struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    return b"".join([png[:_SIGNATURE_BYTES], header, resolution, *rest])


def _chunks(png: bytes) -> list[bytes]:
    chunks, start = [], _SIGNATURE_BYTES
    while start < len(png):
        end = start + int.from_bytes(png[start : start + 4]) + _CHUNK_FRAME_BYTES
        chunks.append(png[start:end])
        start = end
    return chunks

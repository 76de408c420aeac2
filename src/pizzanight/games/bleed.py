"""Faces for a machine to cut: no frame, and a ground that runs on past the cut.

Such a face keeps the coordinates of any other, "0 0 252 352", and spreads beyond them. At 104 units to the
inch the cut lies ⅛ inch inside the picture, and every word a further ⅛ inch in.
"""

from typing import NamedTuple


class Area(NamedTuple):
    left: int
    top: int
    width: int
    height: int


BLEED = Area(-17, -19, 286, 390)
CUT = Area(-4, -6, 260, 364)


def band(colour: str, top: int = BLEED.top, height: int = BLEED.height) -> str:
    """A colour from side to side. With no more said, it fills the picture."""
    return f'<rect x="{BLEED.left}" y="{top}" width="{BLEED.width}" height="{height}" fill="{colour}"/>'


def gingham(colour: str, bleed: bool) -> str:
    """The tablecloth on a card's back, which has a hem unless it bleeds."""
    if not bleed:
        return f'<use href="#gingham" width="252" height="352" color="{colour}"/>'
    return (
        f'{band("#FFF4DC")}<g fill="none" stroke="{colour}" stroke-opacity=".58" stroke-dasharray="20">'
        f'<path d="M-24 176h300" stroke-width="{BLEED.height}"/>'
        f'<path d="M126-54v460" stroke-width="{BLEED.width}"/></g>'
    )

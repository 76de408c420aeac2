"""The sheets that Tabletop Simulator cuts into decks, and the numbers to enter for each."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from pizzanight.games.bleed import CUT
from pizzanight.games.leaflet import Leaflet
from pizzanight.games.print_deck import Card, PrintDeck
from pizzanight.language import Language
from pizzanight.messages import msg
from pizzanight.printing.pictures import picture

MOST_COLUMNS, MOST_ROWS = 10, 7
SHORTEST_SIDE = 2
"""It takes no sheet of a single row or column."""
CARD_WIDTH = 400
"""In pixels. The fullest sheet is then 4000 × 3920, within its 4096 a side."""


class CardSheet(NamedTuple):
    path: str
    fronts: Sequence[str]
    back: str

    def rows(self) -> list[list[str | None]]:
        """The last cell is what others see of a card in a hand, so it holds the back."""
        needed = len(self.fronts) + 1
        height = max(SHORTEST_SIDE, ceil(needed / MOST_COLUMNS))
        width = max(SHORTEST_SIDE, ceil(needed / height))
        cells = [*self.fronts, *[None] * (width * height - needed), self.back]
        return [cells[start : start + width] for start in range(0, len(cells), width)]


def card_sheets(cards: Sequence[Card]) -> list[CardSheet]:
    """Every copy has its own cell. A deck is shared out evenly, so no sheet is left with a single card.

    >>> [len(sheet.fronts) for sheet in card_sheets([Card("olive")] * 70)]
    [35, 35]
    """
    return [CardSheet(f"sheet-{number}.png", *part) for number, part in enumerate(_parts(cards), 1)]


def _parts(cards: Sequence[Card]) -> Iterator[tuple[list[str], str]]:
    for back in dict.fromkeys(card.back for card in cards):
        fronts = [card.front for card in cards if card.back == back]
        count = ceil(len(fronts) / (MOST_COLUMNS * MOST_ROWS - 1))
        for part in range(count):
            yield fronts[part * len(fronts) // count : (part + 1) * len(fronts) // count], back


def files(deck: PrintDeck, language: Language) -> dict[str, bytes]:
    sheets = card_sheets(deck.cards)
    layouts = {sheet.path: sheet.rows() for sheet in sheets}
    layouts |= {f"{sheet.back}.png": [[sheet.back]] for sheet in sheets}
    return {
        path: picture(deck.bleeding_faces, rows, CUT, CARD_WIDTH, language) for path, rows in layouts.items()
    }


def instructions(deck: PrintDeck, leaflet: Leaflet) -> list[str]:
    """The menus and the fields keep the English names that its own manual gives them."""
    return [
        msg(
            "In Tabletop Simulator, choose {menu} once for each sheet, and enter what is listed here. Leave"
            " the other boxes as they are.",
            menu="Objects > Components > Custom > Deck",
        ),
        *map(_fields, card_sheets(deck.cards)),
        msg(
            "Stack the decks that have the same back. For friends to see the cards, choose {cloud} when it"
            " asks where to keep a picture.",
            cloud="Cloud",
        ),
    ]


def _fields(sheet: CardSheet) -> str:
    rows = sheet.rows()
    fields = {
        "Face": sheet.path,
        "Back": f"{sheet.back}.png",
        "Width": len(rows[0]),
        "Height": len(rows),
        "Number": len(sheet.fronts),
    }
    return "\n".join(f"    {name}: {value}" for name, value in fields.items())

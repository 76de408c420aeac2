"""Slice's card faces, as SVG markup for the viewBox "0 0 252 352"."""

from typing import NamedTuple

from pizzanight.games.bleed import BLEED, band, gingham
from pizzanight.games.lettering import INK, in_two_lines, lettering
from pizzanight.games.slice.cards import Order
from pizzanight.language import Language
from pizzanight.messages import Message, msg_in, plural, series

_CREAM = "#FFF4DC"
_OUTLINE = f'stroke="{INK}" stroke-width="6"'
_FRAMED = f'<rect x="3" y="3" width="246" height="346" rx="22" fill="{_CREAM}" {_OUTLINE}/>'

# Patterns are plain strokes, which need no <pattern> or clip and so draw alike on screen and paper.
_LINES = range(86, 267, 36)
_COLUMNS = '<path d="M16 176h220" stroke-width="222" stroke-dasharray="20"/>'
_ROWS = '<path d="M126 68v216" stroke-width="240" stroke-dasharray="24"/>'
_PINSTRIPES = '<path d="M24 176h208" stroke-width="222" stroke-dasharray="4 16"/>'
_RULES = '<path d="M126 74v208" stroke-width="240" stroke-dasharray="4 16"/>'
_RAYS = '<circle cx="126" cy="176" r="54" stroke-width="108" stroke-dasharray="14.14"/>'
_RINGS = '<g stroke-width="10"><circle cx="126" cy="176" r="100"/><circle cx="126" cy="176" r="78"/></g>'
_DOTS = '<path d="{}" stroke-width="18" stroke-linecap="round" stroke-dasharray=".1 39.9"/>'.format(
    "".join(f"M26 {y}h201" for y in _LINES)
)
_WAVES = '<path d="{}" stroke-width="8"/>'.format("".join(f"M6 {y}q15-14 30 0t{' 30 0' * 7}" for y in _LINES))
_ZIGZAGS = '<path d="{}" stroke-width="8"/>'.format(
    "".join(f"M6 {y + 9}l{' 24-18 24 18' * 5}" for y in _LINES)
)
_HEAT = '<path d="{}" stroke-width="10"/>'.format(
    "".join(f"M{x} 65q16 18 0 37t{' 0 37' * 5}" for x in range(26, 227, 40))
)


class _Design(NamedTuple):
    title: Message
    ground: str
    pattern: str


_DESIGNS = {
    "pepperoni": _Design(msg_in("on a card", "Pepperoni"), "#FBA98C", _DOTS),
    "mushroom": _Design(msg_in("on a card", "Mushroom"), "#96623F", _ROWS),
    "olive": _Design(msg_in("on a card", "Olive"), "#C5D36E", _RINGS),
    "pepper": _Design(msg_in("on a card", "Pepper"), "#FFD95E", _COLUMNS),
    "pineapple": _Design(msg_in("on a card", "Pineapple"), "#4FB0E0", _ZIGZAGS),
    "onion": _Design(msg_in("on a card", "Onion"), "#D5B8EE", _PINSTRIPES),
    "basil": _Design(msg_in("on a card", "Basil"), "#F9C6D8", _RULES),
    "anchovy": _Design(msg_in("on a card", "Anchovy"), "#3CC4B4", _WAVES),
    "combo": _Design(msg_in("on a card", "Combo"), "#2B3F8C", _RAYS),
    "sauce": _Design(msg_in("on a card", "Hot sauce"), "#F47B20", _HEAT),
}
ORDER = msg_in("the card that lists a pizza's toppings", "Order")

NAMES: tuple[str, ...] = (*_DESIGNS, "back")


def face(card: str, language: Language, bleed: bool = False) -> str:
    """The markup of one of `NAMES`. For `bleed`, see `games/bleed.py`."""
    if card == "back":
        return _back(bleed)
    if card not in _DESIGNS:
        raise ValueError(f"Slice has no card called {card!r}.")
    title, ground, pattern = _DESIGNS[card]
    name = lettering(title, language, 126, 46, 37, room=220)
    tint = f'<g fill="none" stroke="#FFF" stroke-opacity=".28">{pattern}</g>'
    return (
        f"{_bleeding_ground(ground, tint) if bleed else _framed_ground(ground, tint)}"
        f'<use href="#topping-{card}" x="21" y="71" width="210" height="210"/>'
        f'{name}<g transform="rotate(180 126 176)">{name}</g>'
    )


def _framed_ground(colour: str, pattern: str) -> str:
    panel = '<path d="M3 62h246v228H3z"'
    return f'{_FRAMED}{panel} fill="{colour}"/>{pattern}{panel} fill="none" {_OUTLINE}/>'


def _bleeding_ground(colour: str, pattern: str) -> str:
    """The pattern is enlarged to reach the sides, and the cream ends cover what spills over."""
    end = band(_CREAM, BLEED.top, 62 - BLEED.top) + band(INK, 59, 6)
    return (
        f'{band(colour)}<g transform="translate(126 176)scale(1.7)translate(-126 -176)">{pattern}</g>'
        f'{end}<g transform="rotate(180 126 176)">{end}</g>'
    )


def order_face(order: Order, language: Language, bleed: bool = False) -> str:
    """A pizza with a wedge for each slot. Its arrows point to where the face-down cards lie."""
    step = 360 / len(order)
    size = min(62, 16 + step * 0.72)
    slots = "".join(
        f'<g transform="rotate({slot * step:g} 126 184)">'
        f'<path d="M126 184V82" transform="rotate({step / 2:g} 126 184)" stroke="{INK}" stroke-width="2"/>'
        f'<path d="M126 68l9 10h-18z" fill="{INK}"/>'
        f'<use href="#topping-{topping}" x="{126 - size / 2:g}" y="96" width="{size:g}" height="{size:g}"/>'
        "</g>"
        for slot, topping in enumerate(order)
    )
    task = plural(
        "Lay a card face down at the {n} arrow", "Lay a card face down at each of the {n} arrows", len(order)
    )
    first, second = in_two_lines(language.text(task))
    lines = (
        (ORDER, 39, 30),
        (series(_DESIGNS[topping].title for topping in dict.fromkeys(order)), 57, 14),
        (first, 319, 15),
        (second, 336, 15),
    )
    words = "".join(lettering(line, language, 126, y, size, room=224) for line, y, size in lines)
    return (
        f"{band(_CREAM) if bleed else _FRAMED}"
        f'<circle cx="126" cy="184" r="103" fill="#E5A255" stroke="{INK}" stroke-width="4"/>'
        '<circle cx="126" cy="184" r="94" fill="#FFEDB0" stroke="#DB4128" stroke-width="4"/>'
        f"{slots}{words}"
    )


def order_back(language: Language, bleed: bool = False) -> str:
    return (
        f"{gingham('#D9944A', bleed)}"
        f'<rect x="30" y="138" width="192" height="76" rx="38" fill="{_CREAM}" {_OUTLINE}/>'
        f"{lettering(ORDER, language, 126, 193, 48, room=160)}"
    )


def _back(bleed: bool) -> str:
    return (
        f"{gingham('#2F7A3E', bleed)}"
        f'<circle cx="126" cy="176" r="84" fill="{_CREAM}" {_OUTLINE}/>'
        '<use href="#slice" x="58" y="114" width="136" height="136" transform="rotate(20 126 176)"/>'
    )

"""All or Nothing's card faces, as SVG markup for the viewBox "0 0 252 352"."""

from typing import NamedTuple

from pizzanight.games.all_or_nothing.cards import spoken
from pizzanight.games.bleed import BLEED, band, gingham
from pizzanight.games.lettering import INK, lettering
from pizzanight.language import Language
from pizzanight.messages import msg_in

_CREAM = "#FFF4DC"
_OUTLINE = f'stroke="{INK}" stroke-width="6" stroke-linejoin="round"'


class _Suit(NamedTuple):
    """Suits differ in sign and badge as well as colour, so they can be told apart in black and white."""

    sign: str
    colour: str
    badge: str
    wedge: str


_SUITS = {
    "green": _Suit("+", "#2F7A3E", "M126 167a60 60 0 1 0 .1 0z", "wedge"),
    "red": _Suit("−", "#C8321E", "M102 169h48l34 34v48l-34 34h-48l-34-34v-48z", "wedge-taken"),
    "black": _Suit(
        "±", "#3A2C28", "M116 164q10-8 20 0l62 53q11 10 0 20l-62 53q-10 8-20 0l-62-53q-11-10 0-20z", "wedge"
    ),
}

NAMES: tuple[str, ...] = (
    *(f"{suit}{value}" for suit in _SUITS for value in range(1, 10)),
    "house",
    "double",
    "back",
)


def face(card: str, language: Language, bleed: bool = False, with_nines: bool = False) -> str:
    """The markup of one of `NAMES`. For `bleed`, see `games/bleed.py`.

    A 9 is underlined, and so is a 6 in a deck `with_nines`: each is the other upside down.
    """
    if card not in NAMES:
        raise ValueError(f"All or Nothing has no card called {card!r}.")
    if card == "back":
        return _back(bleed)
    blank = _bleeding_card if bleed else _framed_card
    if card == "house":
        scene = _use("coupon", 126, 140, 176) + _caption(card, msg_in("on a card", "Double points"), language)
        return blank("#A85D0A", _figure("×2", 49, 55, 58), scene)
    if card == "double":
        pizzas = _use("pizza-whole", 86, 146, 126) + _use("pizza-whole", 166, 134, 126)
        index = _use("pizza-whole", 34, 38, 48) + _use("pizza-whole", 66, 34, 48)
        return blank("#2A69A8", index, pizzas + _caption(card, msg_in("on a card", "Two pizzas"), language))
    suit, value = _SUITS[card[:-1]], int(card[-1])
    index, plate = _figure(f"{suit.sign}{value}", 49, 55, 58), _plate(suit, value)
    if value == 9 or (value == 6 and with_nines):
        index += _underline(53, 62, 20)
        plate += _underline(129, 273, 24)
    return blank(suit.colour, index, plate)


def _underline(x: int, y: int, length: int) -> str:
    return f'<path d="M{x} {y}h{length}" stroke="{_CREAM}" stroke-width="5" stroke-linecap="round"/>'


def _plate(suit: _Suit, value: int) -> str:
    """The value on its badge, over a plate that holds that many twelfths of a pizza."""
    label = f"{suit.sign}{value}"
    angles = range(-15 * (value - 1), 15 * value, 30)
    plate = f'<g color="{suit.colour}">{_turned("plate", angles[0] + 15)}</g>'
    wedges = "".join(_turned(suit.wedge, angle) for angle in angles)
    badge = f'<path d="{suit.badge}" fill="{suit.colour}" stroke="{_CREAM}" stroke-width="5"/>'
    return f'<g transform="translate(0 10)">{plate}{wedges}{badge}{_figure(label, 124, 254, 76)}</g>'


def _caption(card: str, effect: str, language: Language) -> str:
    title = lettering(spoken(card), language, 126, 234, 32, room=224)
    return title + lettering(effect, language, 126, 263, 24, room=200, colour="#6B4129")


def _framed_card(colour: str, index: str, middle: str) -> str:
    """A cream card with its index in two opposite corners."""
    corner = f'<path d="M3 70V25Q3 3 25 3h73v31q0 36-36 36z" fill="{colour}"/>{index}'
    outline = '<rect x="3" y="3" width="246" height="346" rx="22"'
    return (
        f'<g font-family="Fredoka One" text-anchor="middle" direction="ltr">{outline} fill="{_CREAM}"/>'
        f'{corner}<g transform="rotate(180 126 176)">{corner}</g>{middle}'
        f'{outline} fill="none" {_OUTLINE}/></g>'
    )


def _bleeding_card(colour: str, index: str, middle: str) -> str:
    corner = f'<path d="M{BLEED.left} 70V{BLEED.top}H98V34q0 36-36 36z" fill="{colour}"/>{index}'
    return (
        f'<g font-family="Fredoka One" text-anchor="middle" direction="ltr">{band(_CREAM)}'
        f'{corner}<g transform="rotate(180 126 176)">{corner}</g>{middle}</g>'
    )


def _back(bleed: bool) -> str:
    return (
        f"{gingham('#C8321E', bleed)}"
        f'<circle cx="126" cy="176" r="84" fill="{_CREAM}" {_OUTLINE}/>{_use("pizza-whole", 126, 176, 156)}'
    )


def _figure(figure: str, x: int, y: int, size: int) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{_CREAM}">{figure}</text>'


def _use(picture: str, x: int, y: int, size: int) -> str:
    """A square picture centred on (x, y)."""
    return f'<use href="#{picture}" x="{x - size // 2}" y="{y - size // 2}" width="{size}" height="{size}"/>'


def _turned(picture: str, angle: int) -> str:
    """A card-sized picture, turned about the middle of the plate."""
    return f'<use href="#{picture}" width="252" height="352" transform="rotate({angle} 126 166)"/>'

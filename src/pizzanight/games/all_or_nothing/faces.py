"""All or Nothing's card faces, as SVG markup for the viewBox "0 0 252 352"."""

from typing import NamedTuple

_INK = "#2B1B14"
_CREAM = "#FFF4DC"
_OUTLINE = f'stroke="{_INK}" stroke-width="6" stroke-linejoin="round"'


class _Suit(NamedTuple):
    """Suits differ in sign and badge as well as colour, so they can be told apart in black and white."""

    sign: str
    colour: str
    badge: str
    slice_picture: str


_SUITS = {
    "green": _Suit("+", "#2F7A3E", "M126 80a69 69 0 1 0 .1 0z", "slice"),
    "red": _Suit("−", "#C8321E", "M98 82h56l39 39v56l-39 39H98l-39-39v-56z", "slice-bitten"),
    "black": _Suit("±", "#3A2C28", "M126 66l94 81-94 77-94-77z", "slice"),
}

NAMES: tuple[str, ...] = (
    *(f"{suit}{value}" for suit in _SUITS for value in range(1, 10)),
    "house",
    "double",
    "back",
)


def face(card: str) -> str:
    """The markup of one of `NAMES`."""
    if card not in NAMES:
        raise ValueError(f"All or Nothing has no card called {card!r}.")
    if card == "back":
        return _back()
    if card == "house":
        scene = _use("coupon", 126, 138, 190) + _text("On the house", 126, 232, 32, _INK)
        return _card("#B8690F", "×2", scene + _text("Double points", 126, 262, 23, "#94520A"))
    if card == "double":
        pizzas = _use("pizza-whole", 88, 144, 130) + _use("pizza-whole", 166, 132, 130)
        scene = pizzas + _text("Double order", 126, 236, 32, _INK)
        return _card("#2A69A8", "2×", scene + _text("Two pizzas", 126, 264, 23, "#2A69A8"))
    return _number(_SUITS[card[:-1]], int(card[-1]))


def _number(suit: _Suit, value: int) -> str:
    label = f"{suit.sign}{value}"
    badge = f'<path d="{suit.badge}" fill="{suit.colour}" {_OUTLINE}/>' + _text(label, 124, 179, 88)
    return _card(suit.colour, label, badge + _slices(suit.slice_picture, value))


def _slices(picture: str, count: int) -> str:
    """A row of slices. A long row lies head to tail, to fit."""
    head_to_tail = count > 4
    size = 54 if count < 7 else 48 if count < 9 else 42
    step = min(34, 168 // (count - 1)) if head_to_tail else 50
    first = 126 - step * (count - 1) // 2
    return "".join(
        _use(picture, first + step * place, 249, size, upside_down=head_to_tail and place % 2 == 1)
        for place in range(count)
    )


def _card(colour: str, label: str, middle: str) -> str:
    corner = f'<path d="M3 76V25Q3 3 25 3h75v49q0 24-24 24z" fill="{colour}"/>' + _text(label, 51, 61, 60)
    return (
        f'<g font-family="Fredoka One" text-anchor="middle">'
        f'<rect x="3" y="3" width="246" height="346" rx="22" fill="{_CREAM}"/>'
        f'<rect x="15" y="15" width="222" height="322" rx="12" fill="none" stroke="{colour}" stroke-width="4"/>'
        f'{corner}<g transform="rotate(180 126 176)">{corner}</g>{middle}'
        f'<rect x="3" y="3" width="246" height="346" rx="22" fill="none" {_OUTLINE}/></g>'
    )


def _back() -> str:
    return (
        '<use href="#gingham" width="252" height="352" color="#C8321E"/>'
        f'<circle cx="126" cy="176" r="84" fill="{_CREAM}" {_OUTLINE}/>{_use("pizza-whole", 126, 176, 156)}'
    )


def _text(words: str, x: int, y: int, size: int, colour: str = _CREAM) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{words}</text>'


def _use(picture: str, x: int, y: int, size: int, *, upside_down: bool = False) -> str:
    """A square picture centred on (x, y)."""
    turn = f' transform="rotate(180 {x} {y})"' if upside_down else ""
    left, top = x - size // 2, y - size // 2
    return f'<use href="#{picture}" x="{left}" y="{top}" width="{size}" height="{size}"{turn}/>'

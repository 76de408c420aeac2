"""Slice for the printer: its two decks, and a picture of one player's place."""

from collections import Counter
from math import pi, tan

from pizzanight.games.lettering import lettering
from pizzanight.games.print_deck import Card, Panel, PrintDeck, Sheet
from pizzanight.games.slice.cards import COMBO, SAUCE, Order
from pizzanight.games.slice.paper.faces import ORDER, face, order_back, order_face
from pizzanight.games.slice.paper.leaflet import leaflet
from pizzanight.games.slice.rules import Rules
from pizzanight.language import Language
from pizzanight.messages import msg, msg_in, paragraph, plural

_CHAIN = (
    msg_in("under a picture of a card", "Slap it"),
    msg_in("under a picture of a card", "It fits"),
    msg_in("under a picture of a card", "Discard"),
)


def print_deck(rules: Rules, language: Language) -> PrintDeck:
    slices, orders = list(Counter(rules.cards()).elements()), rules.orders()
    first = _name(orders[0])
    kinds = {
        first: ORDER,
        rules.toppings[0]: msg_in("under a picture of a card", "Topping"),
        COMBO: msg_in("on a card", "Combo"),
        SAUCE: msg_in("on a card", "Hot sauce"),
    }
    faces = _faces(rules, language, bleed=False)
    return PrintDeck(
        faces=faces,
        bleeding_faces=_faces(rules, language, bleed=True),
        cards=[*map(Card, slices), *(Card(_name(order), "order-back") for order in orders)],
        mark_at=(22, 277),
        key=[Panel(card, label) for card, label in kinds.items() if card in faces],
        example=[Panel(first, msg("Your order")), *map(Panel, leaflet(rules).example.cards, _CHAIN)],
        sheets=[_place(orders[0], language, with_sauce=SAUCE in faces)],
    )


def _faces(rules: Rules, language: Language, bleed: bool) -> dict[str, str]:
    faces = {card: face(card, language, bleed) for card in dict.fromkeys((*rules.cards(), "back"))}
    faces |= {_name(order): order_face(order, language, bleed) for order in rules.orders()}
    return faces | {"order-back": order_back(language, bleed)}


def _name(order: Order) -> str:
    return "-".join(("order", *dict.fromkeys(order)))


def _place(order: Order, language: Language, with_sauce: bool) -> Sheet:
    """The order with its ring of cards, a little way into a game."""
    inner = 12 + max(216, 126 / tan(pi / len(order)))
    ring = [order[0], *["back"] * (len(order) - 1)]
    cards = [_card(_name(order), -176)]
    cards += [_card(card, -inner - 352, 360 * slot / len(order)) for slot, card in enumerate(ring)]
    notes = [msg("Face up: a finished slot."), msg("Face down: an unfinished slot. No peeking!")]
    if with_sauce:
        cards += [f'<g transform="rotate(180)">{_card(SAUCE, -inner - 400, 4)}</g>']
        notes += [msg("Under hot sauce: blocked until you clear it.")]
    return Sheet(
        msg("Your place at the table"),
        paragraph(
            plural(
                "Your order lies in the middle, with a slice card at its {n} arrow.",
                "Your order lies in the middle, with a slice card at each of its {n} arrows.",
                len(order),
            ),
            msg("Each slot wants the topping beside its arrow."),
        ),
        f'<g transform="translate(360 360)scale({345 / (inner + 352):.3f})">{"".join(cards)}</g>'
        + "".join(
            lettering(note, language, 360, 782 + 32 * line, 22, room=700) for line, note in enumerate(notes)
        ),
    )


def _card(name: str, top: float, angle: float = 0) -> str:
    return (
        f'<use href="#card-{name}" x="-126" y="{top:.0f}" width="252" height="352"'
        f' transform="rotate({angle:g})"/>'
    )

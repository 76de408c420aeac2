"""The pictures that a print shop asks for: one for each different face and back, and how many of each."""

from collections import Counter

from pizzanight.games.bleed import BLEED
from pizzanight.games.leaflet import Leaflet
from pizzanight.games.print_deck import PrintDeck
from pizzanight.language import Language
from pizzanight.messages import msg, paragraph, plural
from pizzanight.printing.pictures import for_press, picture

DPI = 300
WIDTH = 825
"""In pixels: a poker card's 2½ inches, and ⅛ inch of bleed on each side."""
QUANTITIES = "quantities.csv"


def files(deck: PrintDeck, language: Language) -> dict[str, bytes]:
    paths = {card.front: f"faces/{card.front}.png" for card in deck.cards}
    paths |= {card.back: f"backs/{card.back}.png" for card in deck.cards}
    lines = [f"{paths[front]},{paths[back]},{count}" for (front, back), count in Counter(deck.cards).items()]
    return {QUANTITIES: "\r\n".join(["face,back,quantity", *lines, ""]).encode()} | {
        path: for_press(picture(deck.bleeding_faces, [[name]], BLEED, WIDTH, language), DPI)
        for name, path in paths.items()
    }


def instructions(deck: PrintDeck, leaflet: Leaflet) -> list[str]:
    return [
        paragraph(
            plural(
                "Ask the shop for {n} poker-size card (2.5 × 3.5 inches), printed on both sides.",
                "Ask the shop for {n} poker-size cards (2.5 × 3.5 inches), printed on both sides.",
                len(deck.cards),
            ),
            msg("Each line of {file} gives a face, its back, and how many to print.", file=QUANTITIES),
        ),
        msg(
            "Every picture is 825 × 1125 pixels at 300 dpi, in RGB. The outer 1/8 inch is bleed, to be cut"
            " off, so do not resize the pictures or add a border. Look at the shop's preview before you pay."
        ),
        msg("Besides the cards, you need:"),
        *leaflet.other_needs,
    ]

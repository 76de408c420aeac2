"""All or Nothing for the printer: its cards, and a score sheet."""

from itertools import pairwise

from pizzanight.games.all_or_nothing.cards import COLOUR, NUMBER, SPECIALS, spoken
from pizzanight.games.all_or_nothing.paper.example import sample_round
from pizzanight.games.all_or_nothing.paper.faces import face
from pizzanight.games.all_or_nothing.paper.score_sheet import score_sheets
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.all_or_nothing.telling import written_sum
from pizzanight.games.print_deck import Card, Panel, PrintDeck
from pizzanight.language import Language
from pizzanight.messages import msg

# The sign and the badge say which is which when there is no colour.
_SUITS = {"green": msg("Green: +"), "red": msg("Red: −"), "black": msg("Black: ±")}


def print_deck(rules: Rules, language: Language) -> PrintDeck:
    held = sorted(rules.copies())
    suits = {COLOUR[card]: card for card in reversed(held)}
    cards, counts = zip(*sample_round(rules), strict=True)
    sums = [written_sum(before, after) for before, after in pairwise((0, *counts))]
    with_nines = any(NUMBER[card] == 9 for card in held)
    return PrintDeck(
        faces={card: face(card, language, with_nines=with_nines) for card in (*held, "back")},
        bleeding_faces={
            card: face(card, language, bleed=True, with_nines=with_nines) for card in (*held, "back")
        },
        cards=[Card(card) for card in rules.cards()],
        mark_at=(224, 28),
        key=[Panel(suits[colour], label) for colour, label in _SUITS.items() if colour in suits]
        + [Panel(card, spoken(card)) for card in SPECIALS if card in held],
        example=[Panel(card, said) for card, said in zip(cards, sums, strict=True)],
        sheets=score_sheets(rules, language),
    )

"""The print-and-play PDF."""

from dataclasses import replace
from string import ascii_uppercase

from pizzanight.errors import PizzaNightError
from pizzanight.games.contract import Game
from pizzanight.games.leaflet import Leaflet
from pizzanight.games.lettering import is_western
from pizzanight.games.print_deck import PrintDeck
from pizzanight.games.values import GameRules
from pizzanight.language import ENGLISH, Language
from pizzanight.messages import msg
from pizzanight.printing import wording
from pizzanight.printing.choices import PAPERS, Choices
from pizzanight.printing.drawings import CARD, SHEET, drawing
from pizzanight.printing.typesetting import typeset

UNITS_PER_MM = 4
CARDS_PER_SHEET = 9


def make_pdf(game: Game, rules: GameRules, choices: Choices, language: Language = ENGLISH) -> bytes:
    """For each set: the rules, the game's other sheets, and the cards."""
    return _pdf(*paper_edition(game, rules, language), choices, language)


def rules_pdf(deck: PrintDeck, leaflet: Leaflet, two_sided: bool, language: Language) -> bytes:
    """All but the cards, to go with cards that are made some other way."""
    return _pdf(replace(deck, cards=()), leaflet, Choices(backs=two_sided), language)


def paper_edition(game: Game, rules: GameRules, language: Language) -> tuple[PrintDeck, Leaflet]:
    if game.print_deck is None or game.leaflet is None:
        raise PizzaNightError(msg("{game} has no edition on paper", game=game.title))
    return game.print_deck(rules, language), game.leaflet(rules)


def _pdf(deck: PrintDeck, leaflet: Leaflet, choices: Choices, language: Language) -> bytes:
    drawings = [drawing(face, CARD, deck.faces, choices.ink_saving) for face in deck.faces.values()]
    drawings += [drawing(sheet.drawing, SHEET, deck.faces, choices.ink_saving) for sheet in deck.sheets]
    page_of = {name: page for page, name in enumerate(deck.faces, 1)}
    sheets = [deck.cards[at : at + CARDS_PER_SHEET] for at in range(0, len(deck.cards), CARDS_PER_SHEET)]
    marks = list(ascii_uppercase[: choices.sets]) if choices.sets > 1 else [None]
    job = {
        "paper": PAPERS[choices.paper],
        "backs": choices.backs,
        "ink-saving": choices.ink_saving,
        "tall-letters": not is_western(language.text(leaflet.intro)),
        "sets": [(mark, wording.sheet_labels(leaflet, mark, len(sheets))) for mark in marks],
        "mark-at": [units / UNITS_PER_MM for units in deck.mark_at],
        "leaflet": wording.rules_page(leaflet, choices),
        "words": wording.fixed_words(leaflet),
        "page-of": page_of,
        "card-sheets": sheets,
        "key": deck.key,
        "example": [(face, language.blank(caption)) for face, caption in deck.example],
        "sheets": _whole_pages(deck, choices.backs),
    }
    drawn = typeset("drawings.typ", language, drawings=drawings, units_per_mm=UNITS_PER_MM)
    return typeset("main.typ", language, job=job, drawn=list(drawn))


def _whole_pages(deck: PrintDeck, two_sided: bool) -> list[tuple[str, str, int] | None]:
    """What lies between the rules and the cards: a title, a note and a drawing's number, or a blank page."""
    pages: list[tuple[str, str, int] | None] = [
        (sheet.title, sheet.note, number) for number, sheet in enumerate(deck.sheets, len(deck.faces) + 1)
    ]
    if two_sided and deck.sheets and deck.sheets[0].written_on:
        pages.insert(0, None)
    if two_sided and deck.cards and len(pages) % 2 == 0:
        pages.append(None)  # The cards start on a fresh sheet of paper.
    return pages

"""The print-and-play PDF."""

from string import ascii_uppercase

from pizzanight.errors import PizzaNightError
from pizzanight.games.contract import Game
from pizzanight.games.lettering import is_western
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
    if game.print_deck is None or game.leaflet is None:
        raise PizzaNightError(msg("{game} has no edition on paper", game=game.title))
    deck, leaflet = game.print_deck(rules, language), game.leaflet(rules)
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
        "sheets": [(s.title, s.note, page) for page, s in enumerate(deck.sheets, len(page_of) + 1)],
    }
    drawn = typeset("drawings.typ", language, drawings=drawings, units_per_mm=UNITS_PER_MM)
    return typeset("main.typ", language, job=job, drawn=list(drawn))

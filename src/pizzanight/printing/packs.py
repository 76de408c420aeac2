"""A zip of a game's cards as pictures, for a print shop or Tabletop Simulator, with its rules."""

from collections.abc import Sequence
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from pizzanight.games.contract import Game
from pizzanight.games.leaflet import Leaflet
from pizzanight.games.values import GameRules
from pizzanight.language import ENGLISH, Language
from pizzanight.messages import msg, paragraph
from pizzanight.printing import print_shop, tabletop, wording
from pizzanight.printing.choices import PRINT_SHOP, TABLETOP
from pizzanight.printing.pdf import paper_edition, rules_pdf

RULES = "rules.pdf"
_MAKERS = {
    PRINT_SHOP: (print_shop.files, print_shop.instructions),
    TABLETOP: (tabletop.files, tabletop.instructions),
}


def make_pack(game: Game, rules: GameRules, target: str, language: Language = ENGLISH) -> bytes:
    deck, leaflet = paper_edition(game, rules, language)
    pictures, instructions = _MAKERS[target]
    files = {
        "README.txt": _read_me(leaflet, instructions(deck, leaflet), language),
        RULES: rules_pdf(deck, leaflet, target == PRINT_SHOP, language),
        **pictures(deck, language),
    }
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for path, content in files.items():
            entry = ZipInfo(path)  # It has no date, so the same rules give the same file.
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return packed.getvalue()


def _read_me(leaflet: Leaflet, instructions: Sequence[str], language: Language) -> bytes:
    paragraphs = [
        leaflet.title,
        wording.variant(leaflet) or msg("These cards follow the standard rules, with no house rules."),
        paragraph(*leaflet.changes),
        paragraph(leaflet.credits, wording.NOT_FOR_SALE),
        *instructions,
        msg("The rules, and any sheets that go with them, are in {file}.", file=RULES),
    ]
    return ("\n\n".join(map(language.text, filter(None, paragraphs))) + "\n").encode()

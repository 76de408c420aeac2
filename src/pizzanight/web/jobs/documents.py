"""A game's PDF, zips and design file. Typst would hold on to some 100 MB in the server's own process."""

from typing import Any

import msgspec

from pizzanight.games import find_game
from pizzanight.language import Language
from pizzanight.printing.choices import HOME, Choices


class DocumentOrder(msgspec.Struct, frozen=True):
    game: str
    rules: dict[str, Any]
    choices: Choices = Choices()
    target: str = HOME


def pdf(order: bytes, language: Language) -> bytes:
    from pizzanight.printing.pdf import make_pdf

    job = msgspec.json.decode(order, type=DocumentOrder)
    game = find_game(job.game)
    return make_pdf(game, game.rules.read(job.rules), job.choices, language)


def pack(order: bytes, language: Language) -> bytes:
    from pizzanight.printing.packs import make_pack

    job = msgspec.json.decode(order, type=DocumentOrder)
    game = find_game(job.game)
    return make_pack(game, game.rules.read(job.rules), job.target, language)


def design(order: bytes, language: Language) -> bytes:
    from pizzanight.printing.design import design_file

    job = msgspec.json.decode(order, type=DocumentOrder)
    game = find_game(job.game)
    return design_file(game, game.rules.read(job.rules)).encode()

"""A game's print-and-play PDF and its zips of pictures, as its page's form asks for them."""

from collections.abc import Mapping
from functools import partial

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pizzanight.errors import PizzaNightError
from pizzanight.games.contract import Game
from pizzanight.games.values import GameRules
from pizzanight.messages import msg
from pizzanight.printing.choices import MOST_SETS, PRINT_SHOP, TABLETOP, Choices
from pizzanight.web.jobs import kinds
from pizzanight.web.jobs.documents import DocumentOrder
from pizzanight.web.limits import address_of
from pizzanight.web.routes.answers import game_named, packed_attachment, require_our_page
from pizzanight.web.routes.game_pages import page_again, rules_ordered
from pizzanight.web.site import site_of


async def print_standard(request: Request) -> Response:
    game = game_named(request.path_params["game"])
    return await _print(request, game, game.rules(), _choices(request.query_params))


async def print_with_rules(request: Request) -> Response:
    game = game_named(request.path_params["game"])
    require_our_page(request, msg("House rules are printed from the game's own page."))
    typed: dict[str, str] = {}
    try:
        rules = await rules_ordered(request, game, typed)
        return await _print(request, game, rules, _choices(typed))
    except PizzaNightError as error:
        if game.leaflet is None:  # Then its page has no such form.
            raise
        return page_again(request, game, "print", error, typed)


async def _print(request: Request, game: Game, rules: GameRules, choices: Choices) -> Response:
    site, order = site_of(request), msgspec.json.encode(DocumentOrder(game.id, rules.settings(), choices))
    pdf = await site.runner.run(
        request, kinds.PDF, order, partial(site.limiter.pdfs.claim, address_of(request))
    )
    return packed_attachment(pdf, f"{game.id}-{choices.paper}.pdf")


async def pack(target: str, request: Request) -> Response:
    """It counts against the same ration as a PDF."""
    game, site, address = game_named(request.path_params["game"]), site_of(request), address_of(request)
    if request.method == "POST":
        require_our_page(request, msg("House rules are printed from the game's own page."))
    typed: dict[str, str] = {}
    try:
        rules = await rules_ordered(request, game, typed)
        order = msgspec.json.encode(DocumentOrder(game.id, rules.settings(), target=target))
        packed = await site.runner.run(request, kinds.PACK, order, partial(site.limiter.pdfs.claim, address))
    except PizzaNightError as error:
        if game.leaflet is None:
            raise
        return page_again(request, game, "pack", error, typed)
    return packed_attachment(packed, f"{game.id}-{target}.zip", "application/zip")


def _choices(fields: Mapping[str, str]) -> Choices:
    sets = fields.get("sets", "").strip() or "1"
    if not (sets.isdecimal() and len(sets) < 10):
        raise PizzaNightError(
            msg("the number of sets must be a whole number from 1 to {most}", most=MOST_SETS)
        )
    paper = fields.get("paper", "a4").lower()
    return Choices(paper, _ticked(fields, "backs"), _ticked(fields, "ink"), int(sets))


def _ticked(fields: Mapping[str, str], box: str) -> bool:
    answer = fields.get(box) or "off"
    if answer not in ("on", "off"):
        raise PizzaNightError(msg("{field} is either {on} or {off}", field=box, on="on", off="off"))
    return answer == "on"


ROUTES = [
    Route("/games/{game}/print.pdf", print_standard),
    Route("/games/{game}/print.pdf", print_with_rules, methods=["POST"]),
    *(
        Route(f"/games/{{game}}/{target}.zip", partial(pack, target), methods=["GET", "POST"])
        for target in (PRINT_SHOP, TABLETOP)
    ),
]

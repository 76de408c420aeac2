"""Each game's own page, and its design file."""

from collections.abc import Mapping

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pizzanight.errors import PizzaNightError
from pizzanight.games.contract import Game
from pizzanight.games.values import GameRules
from pizzanight.messages import msg
from pizzanight.printing.choices import MOST_SETS
from pizzanight.web.jobs import kinds
from pizzanight.web.jobs.documents import DocumentOrder
from pizzanight.web.limits import LimitError, address_of
from pizzanight.web.rendering import page
from pizzanight.web.routes.answers import attachment, game_named, require_our_page, status_of
from pizzanight.web.routes.rules_files import FILE_LIMIT, problem_with, rules_sent
from pizzanight.web.site import lab_for, site_of


async def game_page(request: Request) -> Response:
    return _page(request, game_named(request.path_params["game"]), 200, problems={}, typed={})


async def rules_ordered(request: Request, game: Game, typed: dict[str, str]) -> GameRules:
    """The rules in the page's form. Its other fields go into `typed`, even if those rules are refused."""
    site_of(request).limiter.allow_command(address_of(request))
    async with request.form(max_files=1, max_fields=20) as form:
        typed.update((key, text) for key, text in form.items() if isinstance(text, str))
        return await rules_sent(request, form.get("rules"), game) or game.rules()


def page_again(
    request: Request, game: Game, download: str, error: PizzaNightError, typed: Mapping[str, str]
) -> Response:
    """With the error beside the form, and the form as it was filled in."""
    if isinstance(error, LimitError):
        site_of(request).metrics.refused("limit")
    return _page(request, game, status_of(error), problems={download: problem_with(error)}, typed=typed)


def _page(request: Request, game: Game, status: int, **forms: object) -> Response:
    return page(
        request,
        "game.html",
        status,
        game=game,
        leaflet=game.leaflet(game.rules()) if game.leaflet else None,
        most_sets=MOST_SETS,
        lab=lab_for(request),
        file_limit=FILE_LIMIT,
        **forms,
    )


async def design(request: Request) -> Response:
    game = game_named(request.path_params["game"])
    if game.leaflet is None:
        raise HTTPException(404, msg("That game has no design file."))
    require_our_page(request, msg("Designs are made from Pizza Night's own pages."))
    typed: dict[str, str] = {}
    try:
        rules = await rules_ordered(request, game, typed)
        order = msgspec.json.encode(DocumentOrder(game.id, rules.settings()))
        markdown = await site_of(request).runner.run(request, kinds.DESIGN, order, keep_as=order)
    except PizzaNightError as error:
        return page_again(request, game, "design", error, typed)
    return attachment(markdown, f"{game.id}.md", "text/markdown; charset=utf-8")


ROUTES = [
    Route("/games/{game}", game_page),
    Route("/games/{game}/design.md", design, methods=["GET", "POST"]),
]

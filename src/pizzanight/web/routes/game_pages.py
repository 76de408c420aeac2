"""Each game's own page, and its design file."""

import msgspec
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pizzanight.printing.choices import MOST_SETS
from pizzanight.web.jobs import kinds
from pizzanight.web.jobs.documents import Order
from pizzanight.web.limits import address_of
from pizzanight.web.rendering import page
from pizzanight.web.routes.answers import attachment, game_named, require_our_page, rules_sent
from pizzanight.web.site import lab_for, site_of


async def game_page(request: Request) -> Response:
    game = game_named(request.path_params["game"])
    leaflet = game.leaflet(game.rules()) if game.leaflet else None
    return page("game.html", game=game, leaflet=leaflet, most_sets=MOST_SETS, lab=lab_for(request))


async def design(request: Request) -> Response:
    game = game_named(request.path_params["game"])
    if game.leaflet is None:
        raise HTTPException(404, "That game has no design file.")
    require_our_page(request, "Designs are made from Pizza Night's own pages.")
    site_of(request).doorman.allow_command(address_of(request))
    async with request.form(max_files=1, max_fields=10) as form:
        rules = await rules_sent(form, game)
    order = msgspec.json.encode(Order(game.id, rules.settings()))
    markdown = await site_of(request).runner.run(request, kinds.DESIGN, order, keep_as=order)
    return attachment(markdown, f"{game.id}.md", "text/markdown; charset=utf-8")


ROUTES = [
    Route("/games/{game}", game_page),
    Route("/games/{game}/design.md", design, methods=["GET", "POST"]),
]

"""The replay page, for a finished game or for a record that a visitor brings. Theirs is never stored."""

from functools import partial
from typing import get_args

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from pizzanight.errors import PizzaNightError
from pizzanight.web.jobs.replay_jobs import Part
from pizzanight.web.limits import LimitError, address_of
from pizzanight.web.rendering import page
from pizzanight.web.routes.answers import require_our_page, status_of
from pizzanight.web.routes.history import stored_record
from pizzanight.web.site import site_of


async def empty_page(request: Request) -> Response:
    return page("replay.html", match_id=None)


async def stored_page(request: Request) -> Response:
    await stored_record(request)
    return page("replay.html", match_id=request.path_params["match_id"])


async def of_stored(part: Part, request: Request) -> Response:
    lines = await stored_record(request)
    await request.body()
    return await _answer(request, part, "\n".join(lines).encode(), request.path_params["match_id"])


async def of_brought(part: Part, request: Request) -> Response:
    require_our_page(request, "Records are replayed from Pizza Night's own page.")
    return await _answer(request, part, await request.body(), None)


async def _answer(request: Request, part: Part, saved: bytes, match_id: str | None) -> Response:
    site = site_of(request)

    def ration() -> None:
        if not site.doorman.replays.take(address_of(request)):
            raise LimitError("A lot of replays were made for your network. Try again in a minute.")

    try:
        packed = await site.projector.run(request, part, saved, match_id, ration)
    except PizzaNightError as error:
        return PlainTextResponse(str(error), status_of(error))
    # The worker compressed it: megabytes of gzip would hold up the event loop.
    return Response(packed, media_type="application/json", headers={"Content-Encoding": "gzip"})


ROUTES = [
    Route("/replay", empty_page),
    Route("/records/{match_id}", stored_page),
    *(Route(f"/records/{{match_id}}/{part}", partial(of_stored, part)) for part in get_args(Part)),
    *(Route(f"/replay/{part}", partial(of_brought, part), methods=["POST"]) for part in get_args(Part)),
]

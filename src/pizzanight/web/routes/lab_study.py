"""The Lab page for people's games: this browser's, or records that a visitor brings."""

from collections.abc import Hashable
from functools import partial

import msgspec
from markupsafe import Markup
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pizzanight.errors import PizzaNightError
from pizzanight.messages import as_sentence, msg
from pizzanight.web.jobs import kinds
from pizzanight.web.jobs.experiments import PLAYING_SECONDS
from pizzanight.web.jobs.runner import Order
from pizzanight.web.jobs.studies import Files
from pizzanight.web.limits import address_of
from pizzanight.web.rendering import english_page
from pizzanight.web.routes.answers import require_our_page, status_of
from pizzanight.web.routes.history import games_played
from pizzanight.web.routes.lab import require_lab
from pizzanight.web.site import site_of
from pizzanight.web.uploads import LARGEST_STUDY, MIB

MOST_FILES = 500


async def people_page(request: Request) -> Response:
    require_lab(request)
    return await _page(request)


async def study_own_games(request: Request) -> Response:
    """Its address names no game, so it shows each browser only its own."""
    require_lab(request)
    played, store = await games_played(request), site_of(request).registry.store
    if not played:
        return await _page(request)

    async def order() -> bytes:
        files: Files = []
        for ended, game in played:
            if lines := await store.record(game.match_id):
                name = f"the game of {ended:%Y-%m-%d %H:%M} UTC"
                files.append((name, "\n".join(lines).encode()))
        return msgspec.msgpack.encode(files)

    return await _study(request, order, keep_as=("study", *(game.match_id for _, game in played)))


async def study_brought(request: Request) -> Response:
    require_lab(request)
    require_our_page(request, msg("Experiments are started from Pizza Night's own Lab page."))
    try:
        files = await _brought(request)
    except PizzaNightError as error:
        return await _refusal(request, error)
    return await _study(request, msgspec.msgpack.encode(files))


async def _brought(request: Request) -> Files:
    try:
        async with request.form(max_files=MOST_FILES + 1, max_fields=10) as form:  # One chooser is empty.
            sent = [file for file in form.getlist("records") if isinstance(file, UploadFile)]
            named = [(file.filename, await file.read()) for file in sent if file.filename]
    except HTTPException as error:
        raise PizzaNightError(f"those files could not be read: choose up to {MOST_FILES}") from error
    # A chosen folder brings its hidden files too.
    files = [(name, saved) for name, saved in named if "/." not in name]
    if not files:
        raise PizzaNightError("choose some records first, or a folder of them")
    return files


async def _study(request: Request, order: Order, keep_as: Hashable = None) -> Response:
    site, address = site_of(request), address_of(request)
    try:
        site.limiter.allow_command(address)
        claim_turn = partial(site.limiter.experiments.claim, address)
        findings = await site.runner.run(request, kinds.STUDY, order, claim_turn, keep_as)
    except PizzaNightError as error:
        return await _refusal(request, error)
    return await _page(request, findings=Markup(findings.decode()))


async def _refusal(request: Request, error: PizzaNightError) -> Response:
    return await _page(request, status_of(error), problem=as_sentence(error.message))


async def _page(
    request: Request, status: int = 200, problem: str | None = None, findings: Markup | None = None
) -> Response:
    return english_page(
        request,
        "lab-people.html",
        status,
        own_games=len(await games_played(request)),
        most_files=MOST_FILES,
        megabytes=LARGEST_STUDY // MIB,
        playing_seconds=PLAYING_SECONDS,
        problem=problem,
        findings=findings,
    )


ROUTES = [
    Route("/lab/people", people_page),
    Route("/lab/people", study_brought, methods=["POST"]),
    Route("/lab/people/mine", study_own_games),
]

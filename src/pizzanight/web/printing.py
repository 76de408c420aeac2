"""A game's print-and-play PDF, as its page's form asks for it."""

import asyncio
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor

from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pizzanight import house_rules, textfiles
from pizzanight.errors import PizzaNightError
from pizzanight.games.contract import Game
from pizzanight.printing.choices import MOST_SETS, Choices
from pizzanight.web.entrance import from_our_page
from pizzanight.web.limits import address_of
from pizzanight.web.pages import game_named
from pizzanight.web.site import site_of

# Typst releases the GIL, so a thread leaves the tables running. With one, printing has a single job in hand.
_PRESS = ThreadPoolExecutor(1, "printing")


async def print_standard(request: Request) -> Response:
    return await _print(request, _choices(request.query_params), b"")


async def print_with_rules(request: Request) -> Response:
    if not from_our_page(request):
        raise HTTPException(403, "House rules are printed from the game's own page.")
    async with request.form(max_files=1, max_fields=20) as form:
        upload = form.get("rules") or ""
        saved = await upload.read() if isinstance(upload, UploadFile) else upload.encode()
        choices = _choices({key: text for key, text in form.items() if isinstance(text, str)})
    return await _print(request, choices, saved)


async def _print(request: Request, choices: Choices, rules_file: bytes) -> Response:
    game = game_named(request.path_params["game"])
    with site_of(request).doorman.turn_to_print(address_of(request)):
        pdf = await asyncio.wrap_future(_PRESS.submit(_typeset, game, choices, rules_file))
    name = f"{game.id}-{choices.paper}.pdf"
    headers = {
        "Content-Disposition": f'attachment; filename="{name}"',
        "Content-Encoding": "identity",  # It is compressed already, and gzip would run on the event loop.
    }
    return Response(pdf, media_type="application/pdf", headers=headers)


def _typeset(game: Game, choices: Choices, rules_file: bytes) -> bytes:
    from pizzanight.printing.pdf import make_pdf

    source = "the rules file"
    return make_pdf(game, house_rules.parse(game, textfiles.decode(rules_file, source), source), choices)


def _choices(fields: Mapping[str, str]) -> Choices:
    sets = fields.get("sets", "").strip() or "1"
    if not (sets.isdecimal() and len(sets) < 10):
        raise PizzaNightError(f"the number of sets must be a whole number from 1 to {MOST_SETS}")
    paper = fields.get("paper", "a4").lower()
    return Choices(paper, _ticked(fields, "backs"), _ticked(fields, "ink"), int(sets))


def _ticked(fields: Mapping[str, str], box: str) -> bool:
    answer = fields.get(box) or "off"
    if answer not in ("on", "off"):
        raise PizzaNightError(f"{box} is either on or off")
    return answer == "on"


ROUTES = [
    Route("/games/{game}/print.pdf", print_standard),
    Route("/games/{game}/print.pdf", print_with_rules, methods=["POST"]),
]

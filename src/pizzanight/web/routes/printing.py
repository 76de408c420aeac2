"""A game's print-and-play PDF, as its page's form asks for it."""

import asyncio
import logging
import subprocess
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pizzanight import house_rules
from pizzanight.errors import PizzaNightError
from pizzanight.games.contract import Game
from pizzanight.games.values import GameRules
from pizzanight.printing.choices import MOST_SETS, Choices
from pizzanight.web.limits import address_of
from pizzanight.web.routes.answers import attachment, game_named, require_our_page, rules_sent
from pizzanight.web.site import site_of

PRINTER = [sys.executable, "-P", "-m", "pizzanight", "print"]
KILLED_AFTER_SECONDS = 45

# One at a time, so that printing never takes more than one core from the tables.
_PRESS = ThreadPoolExecutor(1, "printing")


async def print_standard(request: Request) -> Response:
    game = game_named(request.path_params["game"])
    return await _print(request, game, game.rules(), _choices(request.query_params))


async def print_with_rules(request: Request) -> Response:
    game = game_named(request.path_params["game"])
    require_our_page(request, "House rules are printed from the game's own page.")
    site_of(request).doorman.allow_command(address_of(request))
    async with request.form(max_files=1, max_fields=20) as form:
        choices = _choices({key: text for key, text in form.items() if isinstance(text, str)})
        rules = await rules_sent(form, game)
    return await _print(request, game, rules, choices)


async def _print(request: Request, game: Game, rules: GameRules, choices: Choices) -> Response:
    with site_of(request).doorman.turn_to_print(address_of(request)):
        pdf = await asyncio.wrap_future(_PRESS.submit(_typeset, game, rules, choices))
    response = attachment(pdf, f"{game.id}-{choices.paper}.pdf", "application/pdf")
    # It is compressed already, and gzip would run on the event loop.
    response.headers["Content-Encoding"] = "identity"
    return response


def _typeset(game: Game, rules: GameRules, choices: Choices) -> bytes:
    """In a process of its own: Typst would hold on to some 100 MB for each recent class set."""
    flags = ["--paper", choices.paper, "--sets", str(choices.sets)]
    flags += ["--backs"] * choices.backs + ["--ink-saving"] * choices.ink_saving
    try:
        with TemporaryDirectory() as folder:
            saved, output = Path(folder, "rules.toml"), Path(folder, "cards.pdf")
            saved.write_text(house_rules.to_toml(game, rules), encoding="utf-8")
            command = [*PRINTER, game.id, "--rules", str(saved), "--output", str(output), *flags]
            subprocess.run(command, check=True, capture_output=True, timeout=KILLED_AFTER_SECONDS)
            return output.read_bytes()
    except subprocess.TimeoutExpired:
        raise HTTPException(503, "That PDF took too long. Try again, or ask for fewer sets.") from None
    except (OSError, subprocess.CalledProcessError) as error:
        logging.getLogger(__name__).error("No PDF was made: %s", getattr(error, "stderr", error))
        raise HTTPException(503, "The server could not make that PDF. Its log says why.") from None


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

"""The puzzles' page, and the positions that it asks for. The longest search is short enough for the loop."""

from collections.abc import Callable

from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from pizzanight.errors import PizzaNightError
from pizzanight.messages import json_encoder
from pizzanight.playback.puzzles import NoSuchPuzzleError, PuzzlePlayer, puzzle_list
from pizzanight.web.languages import language_of
from pizzanight.web.rendering import page


async def puzzles_page(request: Request) -> Response:
    return page(request, "puzzles.html")


async def listing(request: Request) -> Response:
    return _answer(request, lambda: puzzle_list(request.query_params.get("day", "")))


async def turn(request: Request) -> Response:
    puzzle_id, moves = request.path_params["puzzle"], request.query_params.get("moves", "")
    return _answer(request, lambda: PuzzlePlayer(puzzle_id).turn_after(moves))


def _answer(request: Request, work: Callable[[], object]) -> Response:
    language = language_of(request)
    try:
        return Response(json_encoder(language)(work()), media_type="application/json")
    except PizzaNightError as error:
        return PlainTextResponse(
            language.text(error.message), 404 if isinstance(error, NoSuchPuzzleError) else 400
        )


ROUTES = [
    Route("/puzzles", puzzles_page),
    Route("/puzzles/list", listing),
    Route("/puzzles/{puzzle}/turn", turn),
]

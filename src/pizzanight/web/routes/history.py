"""This browser's tables and finished games, and each game's record."""

from datetime import UTC, datetime

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pizzanight.messages import msg
from pizzanight.table.names import name_to_show
from pizzanight.table.storage import FinishedGame
from pizzanight.table.sums import with_answers_of
from pizzanight.web import devices
from pizzanight.web.limits import address_of
from pizzanight.web.open_tables import open_tables
from pizzanight.web.registry import FINISHED_GAMES_KEPT_DAYS
from pizzanight.web.rendering import page
from pizzanight.web.routes.answers import attachment
from pizzanight.web.site import site_of

NO_SUCH_GAME = msg("There's no finished game with that link.")


async def games_played(request: Request) -> list[tuple[datetime, FinishedGame]]:
    """This browser's latest games, newest first, each with the time of its end."""
    device = devices.sent_device(request)
    finished = await site_of(request).registry.store.finished_games(device) if device else []
    return [(datetime.fromtimestamp(ended, UTC), game) for ended, game in finished]


async def your_games(request: Request) -> Response:
    played = await games_played(request)
    return page(
        request,
        "your-games.html",
        tables=await open_tables(request),
        played=played,
        name_to_show=name_to_show,
        kept_days=FINISHED_GAMES_KEPT_DAYS,
    )


async def finished_game(request: Request) -> FinishedGame:
    match_id = request.path_params["match_id"]
    game = await site_of(request).registry.store.finished_game(match_id) if match_id.isprintable() else None
    if game is None:
        raise HTTPException(404, NO_SUCH_GAME)
    return game


async def record_of(request: Request, game: FinishedGame) -> list[str]:
    """A long one takes milliseconds to read, so limit whatever calls this."""
    lines = await site_of(request).registry.store.record(game.match_id)
    if lines is None:
        raise HTTPException(404, NO_SUCH_GAME)
    return lines


async def download(request: Request) -> Response:
    game, device = await finished_game(request), devices.sent_device(request)
    site_of(request).limiter.replays.claim(address_of(request))
    seats = game.confidants.get(device, []) if device else []
    record = "".join(f"{line}\n" for line in with_answers_of(seats, await record_of(request, game)))
    response = attachment(record, f"pizzanight-{game.match_id}.jsonl", "application/jsonl")
    response.headers["Cache-Control"] = "private, no-cache"
    return response


ROUTES = [Route("/your-games", your_games), Route("/records/{match_id}.jsonl", download)]

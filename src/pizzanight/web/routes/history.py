"""This browser's tables and finished games, and each game's record."""

from datetime import UTC, datetime

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pizzanight.table.sums import with_answers_of
from pizzanight.table.venue import FINISHED_GAMES_KEPT_DAYS
from pizzanight.web import devices
from pizzanight.web.limits import address_of
from pizzanight.web.open_tables import open_tables
from pizzanight.web.rendering import page
from pizzanight.web.routes.answers import attachment
from pizzanight.web.site import site_of


async def your_games(request: Request) -> Response:
    token = devices.sent_token(request)
    finished = await site_of(request).venue.store.finished_games(devices.device_of(token)) if token else []
    played = [(datetime.fromtimestamp(ended, UTC), game) for ended, game in finished]
    return page(
        "your-games.html",
        tables=await open_tables(request),
        played=played,
        kept_days=FINISHED_GAMES_KEPT_DAYS,
    )


async def stored_record(request: Request) -> list[str]:
    match_id = request.path_params["match_id"]
    lines = await site_of(request).venue.store.record(match_id) if match_id.isprintable() else None
    if lines is None:
        raise HTTPException(404, "There's no finished game with that link.")
    return lines


async def download(request: Request) -> Response:
    site_of(request).doorman.replays.claim(address_of(request))
    stored, match_id = await stored_record(request), request.path_params["match_id"]
    game, token = await site_of(request).venue.store.finished_game(match_id), devices.sent_token(request)
    seats = game.confidants.get(devices.device_of(token), []) if game and token else []
    record = "".join(f"{line}\n" for line in with_answers_of(seats, stored))
    response = attachment(record, f"pizzanight-{match_id}.jsonl", "application/jsonl")
    response.headers["Cache-Control"] = "private, no-cache"
    return response


ROUTES = [Route("/your-games", your_games), Route("/records/{match_id}.jsonl", download)]

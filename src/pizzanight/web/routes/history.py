"""Finished games: the list for this browser, and each one's record."""

from datetime import UTC, datetime

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pizzanight.table.venue import FINISHED_GAMES_KEPT_DAYS
from pizzanight.web import devices
from pizzanight.web.rendering import page
from pizzanight.web.routes.answers import attachment
from pizzanight.web.site import site_of


async def your_games(request: Request) -> Response:
    token = devices.sent_token(request)
    finished = await site_of(request).venue.store.finished_games(devices.device_of(token)) if token else []
    played = [(datetime.fromtimestamp(ended, UTC).astimezone(), game) for ended, game in finished]
    return page("your-games.html", played=played, kept_days=FINISHED_GAMES_KEPT_DAYS)


async def stored_record(request: Request) -> list[str]:
    match_id = request.path_params["match_id"]
    lines = await site_of(request).venue.store.record(match_id) if match_id.isprintable() else None
    if lines is None:
        raise HTTPException(404, "There's no finished game with that link.")
    return lines


async def download(request: Request) -> Response:
    lines = await stored_record(request)
    name = f"pizzanight-{request.path_params['match_id']}.jsonl"
    return attachment("\n".join(lines) + "\n", name, "application/jsonl")


ROUTES = [Route("/your-games", your_games), Route("/records/{match_id}.jsonl", download)]

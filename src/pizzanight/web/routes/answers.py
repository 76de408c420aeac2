"""What several routes ask of a request, and the answers that they share."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from pizzanight.games import GAMES
from pizzanight.games.contract import Game
from pizzanight.house_rules import TooLongError
from pizzanight.messages import Message, msg, paragraph
from pizzanight.table.storage import StoreError
from pizzanight.web.jobs.kinds import JobError
from pizzanight.web.limits import LimitError
from pizzanight.web.origins import WRONG_HOST, from_our_page
from pizzanight.web.uploads import TooLargeError


def game_named(game_id: object) -> Game:
    if not isinstance(game_id, str) or game_id not in GAMES:
        raise HTTPException(404, msg("We don't have that game."))
    return GAMES[game_id]


def require_our_page(request: Request, refusal: Message) -> None:
    if not from_our_page(request):
        raise HTTPException(
            403, paragraph(refusal, msg("If that is where you were: {cause}", cause=WRONG_HOST))
        )


def cannot_save(error: StoreError) -> Message:
    return msg("The server can't save games just now: {cause}.", cause=error.message)


def attachment(content: str | bytes, name: str, media_type: str) -> Response:
    """A file to save. `name` goes into a header as it is, so it must be one of ours."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=media_type, headers=headers)


def packed_attachment(content: bytes, name: str, media_type: str = "application/pdf") -> Response:
    """A PDF or a zip. It is compressed already, and gzip would run on the event loop."""
    response = attachment(content, name, media_type)
    response.headers["Content-Encoding"] = "identity"
    return response


def status_of(error: Exception) -> int:
    statuses = {TooLargeError: 413, TooLongError: 413, LimitError: 429, JobError: 503}
    return next((status for kind, status in statuses.items() if isinstance(error, kind)), 400)

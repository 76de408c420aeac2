"""A file of house rules as any page brings it, and the sentence for one that cannot be taken."""

from dataclasses import dataclass
from functools import partial

from starlette.datastructures import UploadFile
from starlette.requests import Request

from pizzanight import house_rules
from pizzanight.errors import PizzaNightError
from pizzanight.games.contract import Game
from pizzanight.games.values import GameRules
from pizzanight.messages import as_sentence
from pizzanight.textfiles import UNNAMED
from pizzanight.web.routes.reading import read_in_turn
from pizzanight.web.uploads import TooLargeError


@dataclass(frozen=True)
class FileLimit:
    """A page's script stops a file that is too large, and so keeps the rest of its form."""

    largest: int
    refusal: str


FILE_LIMIT = FileLimit(house_rules.LARGEST_FILE, as_sentence(house_rules.TooLongError(UNNAMED).message))


def was_sent(field: UploadFile | str | None) -> bool:
    """A browser sends a chooser that was left alone as an empty file with no name."""
    if isinstance(field, UploadFile):
        return bool(field.filename or field.size)
    return bool(field and field.strip())


async def rules_sent(
    request: Request, field: UploadFile | str | None, game: Game, players: int | None = None
) -> GameRules | None:
    """The rules in a form's field, as a file or as text, if it was filled in."""
    if field is None or not was_sent(field):
        return None
    if isinstance(field, UploadFile):
        return await read_rules(request, game, await field.read(), field.filename, players)
    # The browser has doubled its line ends, which must not count towards the limit.
    saved = field.replace("\r\n", "\n").encode(errors="replace")
    return await read_rules(request, game, saved, None, players)


async def read_rules(
    request: Request, game: Game, saved: bytes, file_name: str | None, players: int | None = None
) -> GameRules:
    size = min(len(saved), house_rules.LARGEST_FILE)
    return await read_in_turn(
        request, size, partial(house_rules.parse_saved, game, saved, file_name, players)
    )


def problem_with(error: PizzaNightError) -> str:
    """The limit on any upload is higher than that on rules, so naming it would be bad advice."""
    return FILE_LIMIT.refusal if isinstance(error, TooLargeError) else as_sentence(error.message)

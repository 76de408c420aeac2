"""What a page asks for besides play. On a server each of these is a route."""

from collections.abc import Callable
from typing import Any

import msgspec

from pizzanight import house_rules
from pizzanight.errors import PizzaNightError
from pizzanight.games import find_game
from pizzanight.messages import as_sentence, json_encoder, msg
from pizzanight.playback.practice_hands import practice_hand_script
from pizzanight.playback.puzzles import PuzzlePlayer, puzzle_list
from pizzanight.playback.replays import RecordPlayer
from pizzanight.pocket.worker.languages import learned
from pizzanight.pocket.worker.saved_games import games_to_add, is_saved_games
from pizzanight.table.setup import Setup


def _setup(about: dict[str, Any]) -> Setup:
    return msgspec.convert(about["setup"], Setup)


def _settings_in_file(about: dict[str, Any], saved: bytes) -> object:
    try:
        return {"settings": house_rules.parse_saved(_setup(about).game, saved, about["file"]).settings()}
    except PizzaNightError as error:
        return {"problem": as_sentence(error.message)}


def _rules_file(about: dict[str, Any], _: bytes) -> str:
    setup = _setup(about)
    return house_rules.to_toml(setup.game, setup.rules)


def _steps(_: dict[str, Any], record: bytes) -> object:
    if is_saved_games(record):
        raise PizzaNightError(
            msg("it is a file of saved games: open it with Bring games back, in Your games")
        )
    return RecordPlayer(record).steps()


ANSWERS: dict[str, Callable[[dict[str, Any], bytes], object]] = {
    "practice-hand": lambda about, _: practice_hand_script(find_game(about["game"])),
    "puzzle-list": lambda about, _: puzzle_list(about["day"]),
    "puzzle-turn": lambda about, _: PuzzlePlayer(about["id"]).turn_after(about["moves"]),
    "read-rules": _settings_in_file,
    "rules": _rules_file,
    "steps": _steps,
    "moments": lambda _, record: RecordPlayer(record).moments(),
    "review": lambda _, record: RecordPlayer(record).review(),
    "games-to-add": lambda about, saved: games_to_add(saved, about["records"]),
}


def answer(question: str, about: str, body: memoryview, language: str) -> str:
    """JSON with either an `answer`, or a `problem` in the player's words."""
    try:
        reply = {"answer": ANSWERS[question](msgspec.json.decode(about), bytes(body))}
    except PizzaNightError as error:
        reply = {"problem": error.message}
    return json_encoder(learned(language))(reply).decode()

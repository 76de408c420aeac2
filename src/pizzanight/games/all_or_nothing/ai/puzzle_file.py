"""Reads and writes `puzzles.json`, which has a line for each puzzle. docs/practice.md has the format."""

from collections.abc import Iterable
from functools import cache
from pkgutil import get_data

import msgspec

from pizzanight.errors import PizzaNightError
from pizzanight.games.all_or_nothing.ai.solver import Goal
from pizzanight.games.all_or_nothing.cards import STANDARD_DECK
from pizzanight.games.all_or_nothing.events import Add, Move, Pass, Remove, Shuffle, Special, Swap
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.games.puzzles import Puzzle
from pizzanight.games.values import Event

NAME = "puzzles.json"
FORMAT = "pizzanight-puzzles"
VERSION = 1
SETTINGS = {"hands": "open", "rounds": 3}
"""A game to 40 points would end with a big pizza, and leave no reason to wait for a bigger one."""

_CARDS = dict(zip("123abc4567HD", STANDARD_DECK, strict=True))
_LETTERS = {card: letter for letter, card in _CARDS.items()}
_KINDS: dict[str, type[Add | Remove | Special | Swap]] = {"+": Add, "-": Remove, "*": Special, "~": Swap}
_SIGNS = {kind: sign for sign, kind in _KINDS.items()}
_PASS = ".."


class Line(msgspec.Struct, frozen=True, array_like=True):
    id: str
    level: int
    theme: str
    goal: Goal
    players: int
    deck: str
    moves: str
    """Two characters each. The last is the solution."""


class _File(msgspec.Struct, frozen=True):
    format: str
    version: int
    puzzles: list[Line]


@cache
def shipped() -> dict[str, Line]:
    saved = msgspec.json.decode(get_data(__name__, NAME) or b"", type=_File)
    if (saved.format, saved.version) != (FORMAT, VERSION):
        raise PizzaNightError(f"{NAME} is not version {VERSION} of {FORMAT}")
    return {line.id: line for line in saved.puzzles}


def file_of(lines: Iterable[Line]) -> bytes:
    header = f'{{"format":"{FORMAT}","version":{VERSION},"puzzles":[\n'
    return header.encode() + b",\n".join(map(msgspec.json.encode, lines)) + b"\n]}\n"


def unpack(line: Line) -> Puzzle:
    """A line names no seats: the rules say whose turn it is."""
    game = AllOrNothing(Rules.read(SETTINGS), line.players)
    events: list[Event] = [Shuffle(tuple(_CARDS[letter] for letter in line.deck))]
    for sign, letter in zip(line.moves[::2], line.moves[1::2], strict=True):
        game.play(events[-1])
        assert game.turn is not None
        events.append(Pass(game.turn) if sign + letter == _PASS else _KINDS[sign](game.turn, _CARDS[letter]))
    *before, solution = events
    return Puzzle(
        line.id, line.level, line.theme, game.rules, line.players, tuple(before), line.goal, solution
    )


def spell_deck(cards: Iterable[str]) -> str:
    return "".join(_LETTERS[card] for card in cards)


def spell_moves(moves: Iterable[Move]) -> str:
    """
    >>> spell_moves([Add(0, "green2"), Remove(1, "red1"), Special(0, "house"), Pass(1)])
    '+2-a*H..'
    """
    return "".join(_PASS if isinstance(m, Pass) else _SIGNS[type(m)] + _LETTERS[m.card] for m in moves)

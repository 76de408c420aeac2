"""Several values of one rule, as `--sweep`, `--vary` and the Lab page take them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from msgspec import inspect as kinds

from pizzanight.errors import RulesError
from pizzanight.games.contract import Game
from pizzanight.games.settings import shown, words_of
from pizzanight.games.values import GameRules
from pizzanight.house_rules.entries import Entry, split_key
from pizzanight.house_rules.numbers import read_number
from pizzanight.house_rules.reading import playable
from pizzanight.house_rules.vocabulary import Meaning, Vocabulary
from pizzanight.house_rules.words import as_typed, unquoted
from pizzanight.house_rules.writing import fewest

LONGEST = 500

_RANGE = re.compile(r"(\d{1,9}) ?(?:\.{2,3}|…|-|to) ?(\d{1,9})")
# No number is written with a zero in front, so this comma marks thousands.
_WITHIN_A_NUMBER = re.compile(r"(?<=\d)[, ](?=0\d\d(?!\d))")


@dataclass(frozen=True)
class Sweep:
    key: str
    variants: dict[str, GameRules]
    """By each value as it was written."""


def sweep(
    game: Game,
    rules: GameRules,
    key: str,
    written: str,
    *,
    most: int,
    players: int | None = None,
    on_page: bool = False,
) -> Sweep:
    """
    >>> from pizzanight.games import GAMES
    >>> game = GAMES["all-or-nothing"]
    >>> list(sweep(game, game.rules(), "hand size", "2..4,8", most=12).variants)
    ['2', '3', '4', '8']
    """
    vocabulary, parts, settings = Vocabulary(game, on_page), split_key(key), _held(rules)
    path = vocabulary.path_of(parts)
    values = _values(written, vocabulary, parts, most) if len(written) <= LONGEST else []
    variants: dict[str, GameRules] = {}
    for value in values if len(values) <= most else ():
        variant = playable(game, settings, vocabulary.read(Entry(parts, value)), players)
        if variant not in variants.values():
            variants[value] = variant
    if len(variants) < 2:
        fitting = values_to_try(game, rules, key, players)
        example = ", ".join(fitting) if on_page else f"{'.'.join(path or parts)}={','.join(fitting)}"
        advice = f", such as {example}" if len(fitting) > 1 else ""
        raise RulesError(f"a sweep takes a rule and 2 to {most} different values{advice}")
    return Sweep(".".join(path) if path else key.strip(), variants)


def meanings(game: Game, rules: GameRules, key: str, written: str, *, most: int) -> dict[str, Meaning]:
    """What each value sets, by its spelling. Whether that can be played depends on what else is changed.

    A list may also be given by its length: those in force come first.

    >>> from pizzanight.games import GAMES
    >>> game = GAMES["slice"]
    >>> meanings(game, game.rules(), "toppings", "2; basil, olive", most=12)
    {'2': {('toppings',): ['pepperoni', 'mushroom']}, 'basil, olive': {('toppings',): ['basil', 'olive']}}
    """
    vocabulary, parts = Vocabulary(game), split_key(key)
    values = _values(written, vocabulary, parts, most) if len(written) <= LONGEST else []
    path = vocabulary.path_of(parts)
    lists: dict[str, list[str]] = {}
    if path and isinstance(kind := vocabulary.kind_of(path), kinds.VarTupleType):
        items = list(dict.fromkeys([*getattr(rules, path[0]), *words_of(kind.item_type)]))
        lists = {str(length): items[:length] for length in range(1, len(items) + 1)}
    found: dict[str, Meaning] = {}
    for value in filter(None, values) if len(values) <= most else ():
        meaning = vocabulary.read(Entry(parts, lists.get(value, value)))
        if meaning not in found.values():
            found[value] = meaning
    if len(found) < 2:
        fitting = values_to_try(game, rules, key)
        advice = f", such as {'.'.join(path or parts)}={','.join(fitting)}" if len(fitting) > 1 else ""
        raise RulesError(f"to vary {shown(key.strip())}, give it 2 to {most:,} different values{advice}")
    return found


def varied(game: Game, rules: GameRules, changes: Meaning) -> GameRules:
    """These rules with just those changes."""
    return playable(game, _held(rules), changes, None)


def values_to_try(game: Game, rules: GameRules, key: str, players: int | None = None) -> list[str]:
    """Up to three with which these rules can be played, around the one in force."""
    vocabulary, parts = Vocabulary(game), split_key(key)
    if (path := vocabulary.path_of(parts)) is None:
        return []
    kind, now = vocabulary.kind_of(path), getattr(rules, path[0])
    now = round(now) if type(now) in (int, float) else 2
    step = 10 if now >= 30 else 2 if now >= 8 else 1
    chosen = isinstance(kind, kinds.LiteralType | kinds.BoolType)
    fitting = []
    for value in words_of(kind) if chosen else [str(now + away * step) for away in (0, 1, -1, 2, -2)]:
        with suppress(RulesError):
            variant = playable(game, _held(rules), vocabulary.read(Entry(parts, value)), None)
            variant.check_playable(players if players and players in game.players else game.players[0])
            fitting.append(value)
        if len(fitting) == 3:
            break
    return fitting if chosen else sorted(fitting, key=int)


def _held(rules: GameRules) -> dict[str, Any]:
    """A sweep changes one rule alone, so even a default is held: rounds would else lift the points goal."""
    return fewest(rules) | {key: value for key, value in rules.settings().items() if value is not None}


def _values(written: str, vocabulary: Vocabulary, key: tuple[str, ...], most: int) -> list[str]:
    text = as_typed(written).replace("\uff0c", ",").strip().strip("[]")
    text = _WITHIN_A_NUMBER.sub("", unquoted(text) if text.count('"') <= 2 else text)
    if ";" not in text:
        _check_commas(text, vocabulary, key)
    values: list[str] = []
    for piece in map(unquoted, text.split(";" if ";" in text else ",")):
        words = piece.split()
        # Spaces part 4 6 8, but not Green or black, nor 20 points.
        for value in words if all(map(_is_count, words)) else [piece]:
            ends = _RANGE.fullmatch(value)
            values += _numbers_from(int(ends[1]), int(ends[2]), most) if ends else [value]
    return list(dict.fromkeys(values))


def _is_count(word: str) -> bool:
    return read_number(word) is not None or bool(_RANGE.fullmatch(word)) or word.lower() == "none"


def _numbers_from(first: int, last: int, most: int) -> list[str]:
    step = 1 if last >= first else -1
    return [str(number) for number in range(first, last + step, step)[: most + 1]]


def _check_commas(text: str, vocabulary: Vocabulary, key: tuple[str, ...]) -> None:
    """Where spaces part some values, a comma without one may lie within a number."""
    groups = re.split(r",?\s+", text)
    for group in groups if len(groups) > 1 else ():
        if "," in group and (number := read_number(group)) is not None:
            try:
                vocabulary.read(Entry(key, group))
            except RulesError:
                continue
            advice = f"Write {number} for one, or {group.replace(',', ', ')} for two"
            raise RulesError(f"is {shown(group)} one value or two? {advice}")

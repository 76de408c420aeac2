"""The rule and the value that somebody meant. Whatever a page calls them is as good as their key."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import inspect as kinds

from pizzanight.errors import choose_from, did_you_mean, nearest, no_such
from pizzanight.games import GAMES
from pizzanight.games.contract import Game, Option, Pick
from pizzanight.games.settings import (
    SettingError,
    allowed,
    fits,
    is_steps,
    kinds_of,
    must_be,
    shown,
    words_of,
)
from pizzanight.games.values import GameRules
from pizzanight.house_rules.entries import Entry
from pizzanight.house_rules.numbers import doubt_about, read_number, singular, split_unit
from pizzanight.house_rules.steps import WholeTable, pairs_in, step_in
from pizzanight.house_rules.words import QUOTES, as_typed, folded
from pizzanight.messages import Message, either, msg, msg_in

Path = tuple[str, ...]
"""A rule's key, then a card's or a step's if the rule is a table."""
Meaning = dict[Path, object]

MOST_ITEMS = 40
"""More than any list can hold without a fault, so the rest need not be looked at."""

_SWITCH = dict.fromkeys(("true", "yes", "on", "1"), True) | dict.fromkeys(("false", "no", "off", "0"), False)
_NOTHING = ("none", "null", "nolimit")
_NEGATED = re.compile(r"\s*[-!\u2212]")
_BETWEEN_ITEMS = re.compile(rf"[\s,;:./|+&\[\](){QUOTES}]+|(?<=\w)-(?=\w)|\band\b")


class Vocabulary:
    """An error calls a rule what its writer did. With `on_page`, it offers labels in place of keys.

    Only English is understood, so whatever an error offers to be typed goes in as a plain `str`.
    """

    def __init__(self, game: Game, on_page: bool = False) -> None:
        self.game = game
        self._kinds = kinds_of(game.rules)
        self._on_page = on_page
        self._spellings = _spellings(game.rules) | {
            option.label: (next(iter(keys)),) for option in game.options if len(keys := _keys_of(option)) == 1
        }
        self._paths = {folded(spelling): path for spelling, path in self._spellings.items()}
        self._options = {folded(option.label): option for option in game.options}

    def knows(self, key: str) -> bool:
        return folded(key) in self._paths or folded(key) in self._options

    def path_of(self, key: tuple[str, ...]) -> Path | None:
        path = self._paths.get(folded(key[0])) or self._step_labelled(key[0]) if key else None
        if path is None or len(key) == 1:
            return path
        if len(key) > 2 or len(path) > 1 or not isinstance(self._kinds[path[0]], kinds.DictType):
            return None
        if is_steps(self._kinds[path[0]]):
            return (*path, step) if (step := step_in(key[1])) else None
        if not self.game.rules.card_names:  # Then it is for the rules to say which cards there are.
            return (*path, key[1])
        card = self._paths.get(folded(key[1]), ())
        return card if card[:1] == path and len(card) == 2 else None

    def _step_labelled(self, label: str) -> Path | None:
        """A page has a label for each step of a table, with its number in it."""
        step = step_in("".join(filter(str.isdecimal, label)))
        for key, kind in self._kinds.items():
            if step and is_steps(kind) and folded(label) == folded(self.game.rules.label(f"{key}.{step}")):
                return key, step
        return None

    def kind_of(self, path: Path) -> kinds.Type:
        kind = self._kinds[path[0]]
        return kind.value_type if isinstance(kind, kinds.DictType) and len(path) > 1 else kind

    def read(self, entry: Entry, also: tuple[str, ...] = ()) -> Meaning:
        """One answer from the lobby may set several rules. `also` are other keys that could be meant."""
        if (meaning := self._meaning(entry)) is not None:
            return meaning
        if not entry.key:
            raise SettingError((), f"a change is written as KEY=VALUE, not {shown(entry.value)}")
        raise SettingError(entry.key, self._unknown(entry, also))

    def _say(self, word: str) -> str:
        return str(self.game.rules.label(word)) if self._on_page else word

    def _meaning(self, entry: Entry) -> Meaning | None:
        """`None` if there is no such rule."""
        if path := self.path_of(entry.key):
            picks = [pick for pick in self._picks() if path[0] in pick.rules]
            try:
                return {path: self._value(path, entry, [pick.label for pick in picks])}
            except SettingError:
                if meaning := self._picked(picks, entry):
                    return meaning
                raise
        if not entry.key:
            return self._picked(list(self._picks()), entry)
        if option := self._options.get(folded(".".join(entry.key))):
            if meaning := self._picked(list(option.picks), entry):
                return meaning
            labels = [str(pick.label) for pick in option.picks]
            raise SettingError(entry.key, must_be(_called(entry), either(labels), entry.value, labels))
        return None

    def _picks(self) -> Iterator[Pick]:
        return (pick for option in self.game.options for pick in option.picks)

    def _picked(self, picks: list[Pick], entry: Entry) -> Meaning | None:
        """A pick that counts something, such as "20 points", also stands for any other count of it."""
        if not isinstance(entry.value, str):
            return None
        count, unit = split_unit(entry.value)
        for pick in picks:
            usual, counted = split_unit(pick.label)
            if unit and unit == counted:
                own = Entry(entry.key or (entry.value,), count)
                return {
                    (key,): self._value((key,), own, []) if str(value) == usual else value
                    for key, value in pick.rules.items()
                }
            if not pick.label[0].isdigit() and folded(pick.label) == folded(entry.value):
                return {(key,): value for key, value in pick.rules.items()}
        return None

    def _value(self, path: Path, entry: Entry, hints: list[str]) -> object:
        kind, value = self.kind_of(path), entry.value
        match kind, value:
            case kinds.DictType(), {**cards} if not cards:
                return {}
            case kinds.DictType(), str() if is_steps(kind) and folded(value) in ("", *_NOTHING):
                return WholeTable()
            case kinds.DictType(), str() if is_steps(kind) and (pairs := pairs_in(value)):
                return self._steps(path, entry, pairs)
            case kinds.VarTupleType(), str() | list():
                items = _BETWEEN_ITEMS.split(value) if isinstance(value, str) else value
                items = [item for item in items if item != ""][:MOST_ITEMS]
                listed = [self._simple(path, item, kind.item_type) for item in items]
                for item in listed:
                    if not fits(item, kind.item_type):
                        unused = [word for word in words_of(kind.item_type) if word not in listed]
                        raise SettingError(path, must_be(_called(entry), allowed(kind), item, unused))
                return listed
            case _, str() if doubt := doubt_about(value, _called(entry), kind):
                raise SettingError(path, doubt)
        value = self._simple(path, value, kind)
        if not fits(value, kind):
            words = [*words_of(kind), *map(self.game.rules.label, words_of(kind)), *hints]
            reason = must_be(_called(entry), allowed(kind, self._say), value, words)
            raise SettingError(path, reason)
        return value

    def _steps(self, path: Path, entry: Entry, pairs: list[tuple[str, str]]) -> WholeTable:
        table = WholeTable()
        for step, value in pairs:
            line = Entry((*entry.key, step), value)
            if step in table:
                raise SettingError(path, msg("{rule} is given twice", rule=_called(line)))
            table[step] = self._value((*path, step), line, [])
        return table

    def _simple(self, path: Path, value: object, kind: kinds.Type) -> object:
        """A value as its rule wants it, or as it came if it cannot be understood."""
        if isinstance(kind, kinds.StrType):
            return str(value).strip() if type(value) in (str, int) else value
        if isinstance(kind, kinds.BoolType):
            return _SWITCH.get(as_typed(str(value)).strip().lower(), value)
        if not isinstance(value, str):
            return value
        for word in words_of(kind):
            spellings = _NOTHING if word == "none" else (word, self.game.rules.label(word))
            if folded(value) in map(folded, spellings) and not _NEGATED.match(value):
                return None if word == "none" else word
        count, unit = split_unit(value)
        units = map(singular, self.game.rules.label(".".join(path)).split())
        number = read_number(count) if not unit or unit in units else None
        return value if number is None else number

    def _unknown(self, entry: Entry, also: tuple[str, ...]) -> Message:
        name, table = entry.key[0], self.path_of(entry.key[:1])
        if table and is_steps(kind := self.kind_of(table)):
            return must_be(_called(Entry((name,), {})), allowed(kind), ".".join(entry.key[1:]), [])
        if table and isinstance(self.kind_of(table), kinds.DictType):
            cards = self.game.rules.card_names
            near = nearest(".".join(entry.key[1:]), [*cards, *cards.values()])
            advice = did_you_mean(near[0]) if near else choose_from(map(str, cards.values()))
            return no_such(
                msg_in("a kind of thing that has a name", "card"), shown(".".join(entry.key[1:])), advice
            )
        if table:
            return must_be(_called(Entry((name,), {})), allowed(self.kind_of(table), self._say), {}, [])
        for other in GAMES.values():
            if Vocabulary(other).knows(name):
                return msg(
                    "{rule} is a rule of {other_game}, not of {game}",
                    rule=_called(Entry((name,), {})),
                    other_game=other.title,
                    game=self.game.title,
                )
        return no_such(
            msg_in("a kind of thing that has a name", "rule"), shown(name), self._advice(entry, also)
        )

    def _advice(self, entry: Entry, also: tuple[str, ...]) -> Message:
        """Of the rules that look like this one, offer one that takes its value."""
        options = [option.label for option in self.game.options]
        near = nearest(entry.key[0], [*also, *self._spellings, *options])
        fault = None
        for spelling in near:
            try:
                if spelling in also or self._meaning(Entry((spelling, *entry.key[1:]), entry.value)):
                    return did_you_mean(spelling)
            except SettingError as error:
                fault = fault or msg(
                    "the nearest is {rule}, but {problem}", rule=repr(spelling), problem=error.message
                )
        return fault or choose_from(map(self._say, self._kinds))


def _called(entry: Entry) -> str:
    key = ".".join(entry.key)
    return key if re.fullmatch(r"[\w.-]{1,40}", key) else shown(key)


def _keys_of(option: Option) -> set[str]:
    return {key for pick in option.picks for key in pick.rules}


@cache
def _spellings(rules: type[GameRules]) -> dict[str, Path]:
    spellings: dict[str, Path] = {}
    for key, kind in kinds_of(rules).items():
        spellings |= dict.fromkeys((key, rules.label(key)), (key,))
        by_card = isinstance(kind, kinds.DictType) and not is_steps(kind)
        for card, name in rules.card_names.items() if by_card else ():
            names = (card, name, f"Copies of {card}", rules.label(f"{key}.{card}"))
            spellings |= dict.fromkeys(names, (key, card))
    return spellings

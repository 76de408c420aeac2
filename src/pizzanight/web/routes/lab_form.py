"""The Lab page's form: drawn from a game's rules, and read back as an experiment of bounded size."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from msgspec import inspect as kinds

from pizzanight import house_rules
from pizzanight.errors import RulesError, unknown
from pizzanight.games import GAMES
from pizzanight.games.contract import Dial, Game
from pizzanight.games.settings import is_steps, kinds_of, written_steps
from pizzanight.games.values import GameRules

GAMES_ON_OFFER = (100, 500, 2000)
MOST_VALUES = 6
MOST_KINDS_OF_CARD = 40
LONGEST_ENTRY = 1000
"""Of any but the pasted rules."""

Typed = dict[str, str]
"""The form's entries by name. A rule's is its key as `--set` takes it, such as `deck.green2`."""


@dataclass(frozen=True)
class Field:
    key: str
    label: str
    control: str
    """One of text, number, choice, several, cards and steps."""
    choices: dict[str, str] = field(default_factory=dict)
    numbers: kinds.IntType | kinds.FloatType | None = None
    optional: bool = False

    @property
    def step(self) -> int | str:
        return self.numbers.multiple_of or 1 if isinstance(self.numbers, kinds.IntType) else "any"


@dataclass(frozen=True)
class Experiment:
    rules: GameRules
    """As entered, before any sweep."""
    variants: dict[str, GameRules]
    swept: str | None
    """The label of the rule."""
    bots: list[str]
    games: int


def fields_of(game: Game) -> list[Field]:
    return [_field(key, kind, game.rules.label) for key, kind in kinds_of(game.rules).items()]


def _field(key: str, kind: kinds.Type, spoken: Callable[[str], str], optional: bool = False) -> Field:
    label = spoken(key)
    match kind:
        case kinds.UnionType():
            return _field(key, kind.types[0], spoken, optional=True)
        case kinds.IntType() | kinds.FloatType():
            return Field(key, label, "number", numbers=kind, optional=optional)
        case kinds.DictType() if is_steps(kind):
            return Field(key, label, "steps")
        case kinds.DictType(value_type=kinds.IntType() as copies):
            return Field(key, label, "cards", numbers=copies)
        case kinds.BoolType():
            return Field(key, label, "choice", {word: spoken(word) for word in ("false", "true")})
        case kinds.LiteralType(values=words):
            return Field(key, label, "choice", {str(word): spoken(str(word)) for word in words})
        case kinds.VarTupleType(item_type=kinds.LiteralType(values=words)):
            return Field(key, label, "several", {str(word): spoken(str(word)) for word in words})
    return Field(key, label, "text")


def quick_bots(game: Game) -> dict[str, str]:
    levels = {name: level.label for name, level in game.bots.items()}
    return levels | {name: name.capitalize() for name, dial in game.lab_bots.items() if not dial.thinks}


def quick_bots_in_words(game: Game) -> dict[str, str]:
    """By label."""
    abouts = {name: level.about for name, level in game.bots.items()}
    abouts |= {name: dial.about.format("a chosen number of") for name, dial in game.lab_bots.items()}
    return {label: abouts[name] for name, label in quick_bots(game).items() if abouts[name]}


def quick_dial(game: Game) -> Dial | None:
    """The bot on offer that takes a number. The form has room for one such."""
    return next((dial for dial in game.lab_bots.values() if not dial.thinks), None)


def sweepable(game: Game) -> dict[str, str]:
    labels = {field.key: field.label for field in fields_of(game) if field.control == "number"}
    cards = [key for key in entries(game, game.rules()) if "." in key]
    return labels | {key: game.rules.label(key) for key in cards}


@cache
def examples(game_id: str) -> dict[str, str]:
    """Values to try, for each rule that can be swept."""
    game = GAMES[game_id]
    return {key: ", ".join(house_rules.values_to_try(game, game.rules(), key)) for key in sweepable(game)}


def blank(game: Game) -> Typed:
    seats = {f"bot{seat}": game.usual_bot for seat in range(game.players[-1])}
    if dial := quick_dial(game):
        seats |= {f"number{seat}": str(dial.usual) for seat in range(game.players[-1])}
    trial = {"players": "3", "games": "500", "sweep": "", "values": "", "pasted": ""}
    return entries(game, game.rules()) | seats | trial


def entries(game: Game, rules: Any) -> Typed:
    """Rules as the form shows them."""
    typed: Typed = {}
    for rule in fields_of(game):
        value = getattr(rules, rule.key)
        if rule.control == "cards":
            copies = Counter(type(rules)().cards()) | Counter(rules.cards())
            typed |= {f"{rule.key}.{card}": str(value.get(card, copies[card])) for card in copies}
        elif rule.control == "several":
            typed[rule.key] = ",".join(value)
        elif rule.control == "steps":
            typed[rule.key] = written_steps(value)
        elif rule.control == "number":
            typed[rule.key] = "" if value is None else str(value).removesuffix(".0")
        else:
            typed[rule.key] = str(value).lower() if isinstance(value, bool) else value
    return typed


def showing(game: Game, rules: GameRules, typed: Typed) -> Typed:
    """The form with these rules in place of all that it had, any extra kinds of card included."""
    others = {key: text for key, text in typed.items() if "." not in key}
    return others | entries(game, rules) | {"pasted": ""}


def kept(game: Game, sent: Mapping[str, str]) -> Typed:
    """What was sent, less anything that the form has no place for. An unticked box is not sent at all."""
    fields = fields_of(game)
    typed = blank(game) | {rule.key: "" for rule in fields if rule.control == "several"}
    tables = tuple(f"{rule.key}." for rule in fields if rule.control == "cards")
    cards = [key for key in sent if key.startswith(tables)][:MOST_KINDS_OF_CARD]
    return typed | {key: sent[key] for key in [*typed, *cards] if key in sent}


def read(game: Game, typed: Typed, brought: GameRules | None = None) -> Experiment:
    """Rules that were `brought` in a file take the place of the fields."""
    if any(len(text) > LONGEST_ENTRY for key, text in typed.items() if key != "pasted"):
        raise RulesError(f"that is too long: a field takes up to {LONGEST_ENTRY:,} characters")
    players = _one_of(typed["players"], game.players, "players")
    bots = [_bot(game, typed, seat) for seat in range(players)]
    rules, swept = brought or _rules(game, typed, players), None
    if key := typed["sweep"]:
        if key not in sweepable(game):
            raise RulesError(unknown("rule to sweep", key, sweepable(game).values()))
        swept, variants = game.rules.label(key), _sweep(game, rules, key, typed["values"], players)
    elif rules.describe():
        label = rules.name if rules.name.strip() not in ("", "Standard") else "Your rules"
        variants = {"Standard": game.rules(), label: rules}
    else:
        variants = {"Standard": rules}
    for variant in variants.values():
        variant.check_playable(players)
    return Experiment(rules, variants, swept, bots, _one_of(typed["games"], GAMES_ON_OFFER, "games"))


def _bot(game: Game, typed: Typed, seat: int) -> str:
    name = typed[f"bot{seat}"]
    if name not in quick_bots(game):
        raise RulesError(unknown("bot", name, quick_bots(game)))
    if name in game.lab_bots:
        name = f"{name}:{typed[f'number{seat}'].strip()}"
        game.level(name)
    return name


def _one_of(typed: str, offered: range | tuple[int, ...], what: str) -> int:
    if typed not in map(str, offered):
        raise RulesError(f"the number of {what} must be one of {', '.join(map(str, offered))}")
    return int(typed)


def _rules(game: Game, typed: Typed, players: int) -> GameRules:
    standard, changed = entries(game, game.rules()), Typed()
    for rule in fields_of(game):
        if rule.control == "cards":
            cards = (key for key in typed if key.startswith(f"{rule.key}."))
            changed |= {key: typed[key] or "0" for key in cards if typed[key] != standard.get(key)}
        elif rule.optional:
            # Sent even if unchanged, as its default may depend on another rule.
            changed[rule.key] = typed[rule.key] or "none"
        elif typed[rule.key] != standard[rule.key]:
            changed[rule.key] = typed[rule.key]
    return house_rules.from_fields(game, changed, players)


def _sweep(game: Game, rules: GameRules, key: str, typed: str, players: int) -> dict[str, GameRules]:
    label = game.rules.label(key)
    swept = house_rules.sweep(game, rules, label, typed, most=MOST_VALUES, players=players, on_page=True)
    return {f"{label} = {value}": variant for value, variant in swept.variants.items()}

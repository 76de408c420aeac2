"""House rules as people write them: a TOML or design file, and KEY=VALUE on top. See docs/house-rules.md."""

import json
import logging
import re
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import inspect as kinds

from pizzanight import textfiles
from pizzanight.designs import Design, is_design, read_design
from pizzanight.errors import RulesError
from pizzanight.games import GAMES
from pizzanight.games.contract import Game
from pizzanight.games.settings import SettingError, check_key, kinds_of, shown
from pizzanight.games.values import GameRules

VERSION = 1
MOST_CHARACTERS = 50_000
MOST_MARKS = 150
"""Of dots, and of settings, in one file. What `tomllib` spends on a dotted key grows with its square."""

ABOUT_A_DESIGN = (
    "%s is a design: only its house rules are played, not its prose."
    " (boardgameBuilder is someone else's tool, which we have not run.)"
)

Settings = dict[str, Any]

# What word processors and phones put in place of what was typed.
_AS_TYPED = str.maketrans(
    dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("\u2018\u2019\u201a", "'")
    | dict.fromkeys("\u00a0\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u2013\u2212", "-")
    | dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff", "")
)
_WORDS = {"none": None, "null": None, "true": True, "false": False}
# What Markdown, a change of encoding or the re-wrapping of a line could alter.
_FRAGILE = re.compile(r"[^A-Za-z0-9 .,'!?()-]|(?<=[ -]) ")


def load(game: Game, file: Path | None = None, sets: Sequence[str] | None = None) -> GameRules:
    """The standard rules, changed by a file and then by each KEY=VALUE.

    >>> load(GAMES["all-or-nothing"], None, ["rounds=3", "deck.red1=0"]).describe()
    ['The game ends after 3 rounds.', 'The deck leaves out red 1.']
    """
    if file is None:
        return _rules(game, {}, sets or ())
    text, source = textfiles.read_file(file), repr(str(file))
    rules = _read(game, text, source, sets or ())
    if is_design(text):
        logging.getLogger(__name__).warning(ABOUT_A_DESIGN, source)
    return rules


def parse(game: Game, text: str) -> GameRules:
    """The rules in text that somebody typed or pasted."""
    source = "the house rules"
    return _read(game, textfiles.decode(text.encode(errors="replace"), source), source, ())


def parse_saved(game: Game, saved: bytes, file_name: str | None) -> GameRules:
    """The rules in a file that somebody sent."""
    source = repr(file_name[-80:]) if file_name else "your rules"
    return _read(game, textfiles.decode(saved, source), source, ())


def change(game: Game, rules: GameRules, sets: Sequence[str]) -> GameRules:
    """These rules with each KEY=VALUE on top."""
    return _rules(game, _fewest(rules), sets)


def to_toml(game: Game, rules: GameRules) -> str:
    """A file that `parse` turns back into these rules."""
    settings = {"version": VERSION, "game": game.id} | _fewest(rules)
    lines = [f"{key} = {_written(value)}" for key, value in settings.items() if not isinstance(value, dict)]
    for key, table in settings.items():
        if isinstance(table, dict):
            lines += ["", f"[{key}]", *(f"{card} = {copies}" for card, copies in table.items())]
    return "\n".join(lines) + "\n"


def to_inline_table(game: Game, rules: GameRules) -> str:
    """The same on one line of ASCII, fit to stand between backticks in a design file."""
    return _inline({"version": VERSION, "game": game.id} | _fewest(rules))


def _inline(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(f'{key} = {_inline(entry)}' for key, entry in value.items())}}}"
    if isinstance(value, str):
        return f'"{_FRAGILE.sub(_escaped, value)}"'
    return _written(value)


def _escaped(found: re.Match[str]) -> str:
    code = ord(found[0])
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def _written(value: object) -> str:
    return json.dumps("none" if value is None else value, ensure_ascii=False)


def _fewest(rules: GameRules) -> Settings:
    """What a person would have written. A default left unsaid may give way to a later change."""
    settings = rules.settings()
    for key in list(settings):
        rest = {other: value for other, value in settings.items() if other != key}
        with suppress(RulesError):
            if rules.read(rest) == rules:
                settings = rest
    return settings


# The file


def _read(game: Game, text: str, source: str, sets: Sequence[str]) -> GameRules:
    if len(text) > MOST_CHARACTERS:
        raise RulesError(f"in {source}: house rules have at most {MOST_CHARACTERS:,} characters")
    design = read_design(text, source) if is_design(text) else None
    settings = _saved_in(design, game, source) if design else _decode(text, source)
    try:
        _check_heading(game, settings)
        return _rules(game, {key: settings[key] for key in settings if key not in ("version", "game")}, sets)
    except SettingError as error:
        if any(path == error.path for path, _ in map(_split, sets)):
            raise
        line = design.line if design else _line_of(error.path, text)
        raise RulesError(f"line {line} of {source}: {error}" if line else f"in {source}: {error}") from None
    except RulesError as error:
        if sets:
            raise
        raise RulesError(f"in {source}: {error}") from None


def _saved_in(design: Design, game: Game, source: str) -> Settings:
    """A design's settings. Its title counts only if they do not say which game they are for."""
    settings: Settings = {}
    if design.table:
        try:
            [settings] = _decode(f"rules = {design.table}", source).values()
        except RulesError:
            advice = 'write them as `{key = value, key = "word"}`'
            raise RulesError(
                f"line {design.line} of {source}: cannot read the house rules; {advice}"
            ) from None
    if "game" in settings:
        return settings
    base, colon, _ = design.title.partition(":")
    if base.strip().casefold() != game.title.casefold():
        title = shown(design.title) if design.title else "a game with no title"
        raise RulesError(f"{source} is a design for {title}, not for {game.title}")
    if colon and not design.table:
        raise RulesError(f"{source} is a design for {shown(design.title)}, but has no table of house rules")
    return settings


def _decode(text: str, source: str) -> Settings:
    lines = text.split("\n")
    dots = settings = 0
    for number, line in enumerate(lines, 1):
        if not line.lstrip().startswith("#"):
            dots, settings = dots + line.count("."), settings + line.count("=") + line.startswith("[")
        if max(dots, settings) > MOST_MARKS:
            raise RulesError(f"line {number} of {source} is too long to be a rule, or one rule too many")
    try:
        with suppress(tomllib.TOMLDecodeError):
            return tomllib.loads(text)  # As it stands first, so that a name keeps its apostrophe.
        return tomllib.loads("\n".join(map(_straightened, lines)))
    except tomllib.TOMLDecodeError as error:
        found = re.search(r"at line (\d+)", str(error))
        number = int(found[1]) if found else text.rstrip().count("\n") + 1
        line = _straightened(lines[number - 1]).strip()
        raise RulesError(f"line {number} of {source}: {_advice(line, str(error))}") from None
    except (RecursionError, ValueError):
        raise RulesError(f"in {source}: a value is too large to be a rule") from None


def _straightened(line: str) -> str:
    """Straighten the quotes around a value, and leave the text between them alone."""
    if line.startswith("```"):  # Copied from a manual, fence and all.
        return ""
    if quoted := re.fullmatch(r'([^#"]*=\s*)["“”„«]([^"“”„«»]*)["“”»](.*)', line):
        return f'{quoted[1].translate(_AS_TYPED)}"{quoted[2]}"{quoted[3].translate(_AS_TYPED)}'
    return line.translate(_AS_TYPED)


def _advice(line: str, fault: str) -> str:
    key, equals, value = (part.strip() for part in line.split("#")[0].partition("="))
    if "overwrite" in fault or "twice" in fault:
        return f"{shown(key)} is given twice"
    if "end of document" in fault and ("Unclosed" in fault or value.count("[") > value.count("]")):
        return "a bracket is never closed"
    if equals and re.fullmatch(r"[\w.-]{1,40}", key):
        if not value:
            return f"{key} has no value"
        if re.fullmatch(r"[^\W\d][\w ,'-]{0,60}", value):
            return f'words go in quotes: write {key} = "{value}"'
        if re.fullmatch(r"\d+,\d+", value):
            return f"write {shown(value)} without a comma: a fraction takes a point, as in 1.5"
        return f'cannot read {shown(value)}: write a number, a "word" in quotes, or a ["list", "of words"]'
    return f"cannot read {shown(line)}: a rule is written as key = value, and a remark starts with #"


def _check_heading(game: Game, settings: Settings) -> None:
    version = _meant(settings.get("version", VERSION), None)
    if version != VERSION or version is True:
        reason = f"the file has version {shown(version)}, and this Pizza Night reads version {VERSION}"
        raise SettingError(["version"], reason)
    meant = re.sub(r"[\s_]+", "-", str(settings.get("game", game.id)).strip().lower())
    if meant != game.id:
        try:
            check_key([meant], "game", list(GAMES))
        except SettingError as error:
            raise SettingError(["game"], str(error)) from None
        raise SettingError(["game"], f"these rules are for {GAMES[meant].title}, not {game.title}")
    for key, value in settings.items():
        _check_rule(game, key, also=("version", "game"))
        for stray in value if isinstance(value, dict) else ():
            if stray in (*kinds_of(game.rules), "version", "game"):
                raise SettingError([key, stray], f"move {stray} above [{key}], or it is read as a card")


def _check_rule(game: Game, key: str, also: Sequence[str] = ()) -> None:
    known = [*kinds_of(game.rules), *also]
    for other in GAMES.values():
        if key not in known and key in kinds_of(other.rules):
            raise SettingError([key], f"{key} is a rule of {other.title}, not of {game.title}")
    check_key([key], "rule", known)


def _line_of(path: Sequence[str], text: str) -> int | None:
    """Where a key is set. `tomllib` keeps no positions."""
    for key in reversed(path):
        setting = re.compile(rf"""(?:^|[\s.{{,\[])["']?{re.escape(key)}["']?\s*[=.\]]""")
        for number, line in enumerate(text.translate(_AS_TYPED).split("\n"), 1):
            if setting.search(line.split("#")[0]):
                return number
    return None


# The settings


def _rules(game: Game, settings: Settings, sets: Sequence[str]) -> GameRules:
    known = kinds_of(game.rules)
    for (key, *card), value in map(_split, sets):
        _check_rule(game, key)
        table = settings[key] if isinstance(settings.get(key), dict) else {}
        settings = settings | {key: table | {card[0]: value} if card else value}
    rules = game.rules.read({key: _meant(value, known[key]) for key, value in settings.items()})
    rules.check_playable(game.players[0])
    return rules


def _split(pair: str) -> tuple[tuple[str, ...], str]:
    key, equals, value = pair.partition("=")
    if not equals:
        raise RulesError(f"a change is written as KEY=VALUE, not {shown(pair)}")
    quoted = re.fullmatch(r"""\s*(["'])(.*)\1\s*""", value)  # Windows passes single quotes on.
    return tuple(key.strip().split(".", 1)), quoted[2] if quoted else value


def _meant(value: Any, kind: kinds.Type | None) -> Any:
    """A value as its rule wants it. What cannot be understood is left for the rules to refuse."""
    match kind, value:
        case kinds.StrType(), str():
            return value.strip()
        case kinds.DictType(value_type=each), dict():
            return {key: _meant(entry, each) for key, entry in value.items()}
        case kinds.VarTupleType(item_type=each), str() | list():
            entries = re.findall(r"\w+", value) if isinstance(value, str) else value
            return [_meant(entry, each) for entry in entries]
        case _, str():
            word = value.translate(_AS_TYPED).strip().lower()
            with suppress(ValueError):
                return _meant(float(word), kind)
            return _WORDS.get(word, word)
        case _, float() if value.is_integer():
            return int(value)
    return value

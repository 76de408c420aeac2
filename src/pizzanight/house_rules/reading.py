"""From a file, a form's fields or KEY=VALUE to rules that can be played."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from pizzanight import textfiles
from pizzanight.errors import RulesError
from pizzanight.games.contract import Game
from pizzanight.games.settings import SettingError, shown
from pizzanight.games.values import GameRules
from pizzanight.house_rules.entries import Entry, LineError, in_change, split_key
from pizzanight.house_rules.files import HEADING, LARGEST_FILE, RulesFile, open_file
from pizzanight.house_rules.steps import WholeTable
from pizzanight.house_rules.vocabulary import Meaning, Vocabulary
from pizzanight.house_rules.writing import fewest
from pizzanight.messages import msg, msg_in

ABOUT_A_DESIGN = (
    "%s is a design: only its house rules are played, not its prose."
    " (boardgameBuilder is someone else's tool, which we have not run.)"
)


def load(
    game: Game, file: Path | None = None, sets: Sequence[str] | None = None, players: int | None = None
) -> GameRules:
    """For the command line: the standard rules, changed by a file and then by each KEY=VALUE.

    >>> from pizzanight.games import GAMES
    >>> load(GAMES["all-or-nothing"], None, ["rounds=3", "red 1=0"]).describe()
    ['The game ends after 3 rounds.', 'The deck leaves out red 1.']
    """
    vocabulary = Vocabulary(game)
    changes = _changes(vocabulary, sets or ())
    if file is None:
        return playable(game, {}, changes, players)
    source = repr(str(file))
    with _naming(source):
        opened = open_file(textfiles.read_start(file, LARGEST_FILE + 1), source, vocabulary)
        rules = _from_file(vocabulary, opened, changes, players)
    if opened.is_design:
        _warn(ABOUT_A_DESIGN, source)
    elif opened.is_empty:
        _warn("%s holds no house rules, so it changes nothing.", source)
    return rules


def parse(game: Game, text: str) -> GameRules:
    """The rules in text that somebody typed or pasted on a page."""
    return parse_saved(game, text.encode(errors="replace"), None)


def parse_saved(game: Game, saved: bytes, file_name: str | None, players: int | None = None) -> GameRules:
    """The rules in a file that somebody brought to a page. An empty one would wipe those in force."""
    source = (
        repr(file_name[-80:])
        if file_name
        else msg_in("in place of a file's name, also after 'of'", "your text")
    )
    vocabulary = Vocabulary(game, on_page=True)
    with _naming(source):
        opened = open_file(saved, source, vocabulary)
        rules = _from_file(vocabulary, opened, {}, players)
    if opened.is_empty:
        raise RulesError(msg("{file} holds no house rules, so nothing was changed", file=source))
    return rules


def from_fields(game: Game, fields: Mapping[str, str], players: int | None = None) -> GameRules:
    """The standard rules, changed by a form's fields, each under its key. An error names the label."""
    vocabulary, changes = Vocabulary(game, on_page=True), Meaning()
    for key, typed in fields.items():
        label = (game.rules.label(key),)
        changes |= vocabulary.read(Entry(label if vocabulary.path_of(label) else split_key(key), typed))
    return playable(game, {}, changes, players)


def change(game: Game, rules: GameRules, sets: Sequence[str], players: int | None = None) -> GameRules:
    """These rules with each KEY=VALUE on top."""
    return playable(game, fewest(rules), _changes(Vocabulary(game), sets), players)


def is_change(game: Game, text: str) -> bool:
    """Whether it is a KEY=VALUE, or an answer from the lobby, which needs no key."""
    entry = in_change(text)
    try:
        return bool(entry.key or Vocabulary(game).read(entry))
    except SettingError:
        return False


def playable(game: Game, settings: dict[str, Any], changes: Meaning, players: int | None) -> GameRules:
    """Rules must serve the fewest players. If they do not, the advice is for as many as will play."""
    for (key, *card), value in changes.items():
        if card or (value == {} and not isinstance(value, WholeTable)):
            value = settings.get(key, {}) | dict.fromkeys(card, value)
        settings = settings | {key: value}
    rules = game.rules.read(settings)
    try:
        rules.check_playable(game.players[0])
    except RulesError:
        if players is not None and players in game.players:
            rules.check_playable(players)
        raise
    return rules


def _changes(vocabulary: Vocabulary, sets: Sequence[str]) -> Meaning:
    changes = Meaning()
    for pair in sets:
        for path, value in vocabulary.read(in_change(pair)).items():
            if changes.get(path, value) != value:
                _warn("%s is set twice, and the later counts: %s.", ".".join(path), shown(pair))
            changes[path] = value
    return changes


def _from_file(vocabulary: Vocabulary, file: RulesFile, changes: Meaning, players: int | None) -> GameRules:
    written, lines = Meaning(), {}
    for entry in file.entries:
        try:
            meaning = vocabulary.read(entry, also=HEADING)
        except SettingError as error:
            if error.path in changes:
                continue
            raise LineError(entry.line, error.message) from None
        for path, value in meaning.items():
            if written.get(path, value) != value:
                raise LineError(entry.line, msg("{rule} is given twice", rule=shown(entry.key[-1])))
            written[path], lines[path] = value, entry.line
    try:
        return playable(vocabulary.game, {}, written | changes, players)
    except RulesError as error:
        path = error.path if isinstance(error, SettingError) else ()
        if path in changes or (changes and not path):
            raise
        raise LineError(lines.get(path, 0), error.message) from None


@contextmanager
def _naming(source: str) -> Iterator[None]:
    try:
        yield
    except LineError as error:
        if error.line:
            placed = msg(
                "line {line} of {file}: {problem}", line=error.line, file=source, problem=error.message
            )
        else:
            placed = msg("in {file}: {problem}", file=source, problem=error.message)
        raise RulesError(placed) from None


def _warn(warning: str, *parts: str) -> None:
    import logging  # Only commands are warned, and this brings in threading, which the core does without.

    logging.getLogger(__name__).warning(warning, *parts)

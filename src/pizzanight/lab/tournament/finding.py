"""Turns the command's BOT arguments into competitors. It reads their files and runs none of them."""

import ast
import re
import sys
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from pizzanight import textfiles
from pizzanight.errors import PizzaNightError, RulesError, unknown
from pizzanight.games.contract import Game
from pizzanight.lab.entrants import Entrant, file_and_class
from pizzanight.lab.measures import told_apart
from pizzanight.lab.tournament.terms import Competitor
from pizzanight.messages import listed
from pizzanight.table.names import tidy_name

DEEPEST = 3
"""Folders within an author's own, as unpacking a zip makes them."""
_NOT_AN_AUTHORS = ("venv", "env", "node_modules", "site-packages")
_IMPORTED = re.compile(r"^[ \t]*(?:from|import)\s+\.?(\w+)", re.MULTILINE)
_TEST = re.compile(r"test_.*|.*_test|conftest", re.IGNORECASE)
_MEANT_TO_CHOOSE = re.compile(r"def \w+\(self, *view, *legal\)")
_PLACEHOLDER = re.compile(r"pass|\.\.\.|raise NotImplementedError.*|(['\"]).*\1", re.DOTALL)


class _File:
    def __init__(self, path: Path) -> None:
        self.path, self.source = path, ""
        self.is_a_test = bool(_TEST.fullmatch(path.stem))
        self.unreadable: str | None = None
        try:
            self.source = textfiles.read_file(path)
        except PizzaNightError as error:
            self.unreadable = _encodable(str(error))

    @cached_property
    def tree(self) -> ast.Module | None:
        try:
            with warnings.catch_warnings(action="ignore"):
                return None if self.unreadable else ast.parse(self.source)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None

    @cached_property
    def imported(self) -> set[str]:
        """The files and packages beside it that it may import. A file with a syntax error has helpers too."""
        if self.tree is None:
            return set(_IMPORTED.findall(self.source)) - sys.stdlib_module_names
        names: list[str] = []
        for node in ast.walk(self.tree):
            match node:
                case ast.ImportFrom(module=str(module)):
                    names.append(module)
                case ast.Import() | ast.ImportFrom():
                    names += [alias.name for alias in node.names]
                case ast.Call(func, [ast.Constant(str(module)), *_]) if "import" in ast.unparse(func):
                    names.append(module)
        return {name.lstrip(".").partition(".")[0] for name in names} - sys.stdlib_module_names

    def bots(self, neighbours: Sequence["_File"] = ()) -> list[str]:
        """Its classes that have a `choose`, less those that are only another's base."""
        bases = {base for node in self._classes() for base in _bases_of(node) if base != node.name}
        return [bot for bot in self._choosers(neighbours) if bot not in bases]

    def able_to_play(self, neighbours: Sequence["_File"]) -> list[str]:
        """Bases too, but not a class whose `choose` is left to its heirs or is for something else."""
        unable = {node.name for node in self._classes() if any(map(_is_no_bots_choose, node.body))}
        return [bot for bot in self._choosers(neighbours) if bot not in unable]

    def extends(self, other: "_File", neighbours: Sequence["_File"]) -> bool:
        """Whether one of its classes is a subclass of the other file's bot."""
        if self.tree is None or other is self or other.path.stem not in self.imported:
            return False
        renamed = {node.asname: node.name for node in ast.walk(self.tree) if isinstance(node, ast.alias)}
        bases = {renamed.get(base, base) for node in self._classes() for base in _bases_of(node)}
        return not bases.isdisjoint(other._choosers(neighbours) or (node.name for node in other._classes()))

    def _choosers(self, neighbours: Sequence["_File"]) -> list[str]:
        known = {
            alias.asname or alias.name
            for node in (ast.walk(self.tree) if self.tree else ())
            if isinstance(node, ast.ImportFrom)
            and re.fullmatch(r"pizzanight\..*\.(bots|ai\..*)", node.module or "")
            for alias in node.names
        }
        known.update(bot for file in neighbours if file.path.stem in self.imported for bot in file.bots())
        bots = []
        for node in self._classes():
            if "choose" in _defined_in(node) or not known.isdisjoint(_bases_of(node)) or _extends_ours(node):
                known.add(node.name)
                bots.append(node.name)
        return [bot for bot in dict.fromkeys(bots) if not bot.startswith("_")]

    def _classes(self) -> list[ast.ClassDef]:
        return [node for node in (self.tree.body if self.tree else ()) if isinstance(node, ast.ClassDef)]


_Bot = tuple[_File, str]
"""A file and a class in it. The class is empty if none was found."""


def _defined_in(node: ast.ClassDef) -> set[str]:
    methods = {each.name for each in node.body if isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef)}
    return methods | {ast.unparse(each.targets[0]) for each in node.body if isinstance(each, ast.Assign)}


def _is_no_bots_choose(node: ast.stmt) -> bool:
    if not (isinstance(node, ast.FunctionDef) and node.name == "choose"):
        return False
    needed = 2 if node.decorator_list else 3  # A static method has no `self`.
    takes_too_few = not node.args.vararg and len(node.args.posonlyargs + node.args.args) < needed
    return takes_too_few or all(_PLACEHOLDER.fullmatch(ast.unparse(line)) for line in node.body)


def _bases_of(node: ast.ClassDef) -> list[str]:
    return [ast.unparse(base).rpartition(".")[2] for base in node.bases]


def _extends_ours(node: ast.ClassDef) -> bool:
    return any("bots" in ast.unparse(base).split(".")[:-1] for base in node.bases)


@dataclass(frozen=True)
class _Found:
    competitor: Competitor
    longer_names: Sequence[str] = ()
    """To fall back on if its name is another's too, the most readable first."""


def find_competitors(game: Game, typed: Iterable[str], tell: Callable[[str], None]) -> list[Competitor]:
    """A file that is at fault is entered all the same, and forfeits. `tell` hears of any that is left out."""
    found: list[_Found] = []
    for bot in typed:
        if parts := file_and_class(bot):
            found.append(_named_file(Path(parts[0]), parts[1]))
        elif Path(bot).is_dir() and bot not in (*game.bots, *game.lab_bots):
            if not (inside := list(_in_folder(Path(bot), tell))):
                raise PizzaNightError(
                    f"the folder {bot!r} has no class with a method choose(self, view, legal)"
                )
            found += inside
        elif re.search(r"[/\\]", bot):
            raise PizzaNightError(f"{bot!r} is neither a folder nor a .py file")
        elif "," in bot:
            raise RulesError(f"there is no bot {bot!r}: put spaces between a tournament's bots, not commas")
        else:
            game.level(bot)
            found.append(_Found(Competitor(bot, bot)))
    return _uniquely_named(found)


def _named_file(path: Path, class_name: str) -> _Found:
    file = _File(path)
    if not path.is_file():
        raise PizzaNightError(file.unreadable)
    bots = file.bots([_File(other) for other in _python_files(path.parent) if other.stem in file.imported])
    if not class_name and len(bots) > 1:
        raise PizzaNightError(f"{path} has {len(bots)} bots: name one, as in {path}:{bots[0]}")
    if class_name and bots and not re.search(rf"\b{re.escape(class_name)}\b|import \*", file.source):
        raise PizzaNightError(f"{path}: {unknown('class', class_name, bots)}")
    return _entered(file, class_name or "".join(bots), path.stem)


def _in_folder(folder: Path, tell: Callable[[str], None]) -> Iterator[_Found]:
    """Here each file is another author's, so a bot plays even if a rival builds on it."""
    files = _files_in(folder)
    _tell_of_tests(folder, tell)
    likely = [file for file in files if file.tree is None or file.bots(files)]
    imported = _imported_by(likely, files)
    for file in files:
        is_a_bot = file.able_to_play(files) if file.tree else "choose" in file.source
        if file in likely and (is_a_bot or file.path.stem not in imported):
            bots = file.bots(files)
            yield from (_entered(file, bot, file.path.stem) for bot in bots or [""])
            _tell_of_several(file.path, [(file, bot) for bot in bots], tell)
            _tell_of_the_rest([file], files, [(file, bot) for bot in bots], tell)
        elif file in likely:
            tell(f"{file.path} is left out: a bot imports it, and it has no choose that could play.")
        elif file.path.stem not in imported:
            tell(f"{file.path} is left out: it has no class with a method choose.")
    elsewhere = imported - {file.path.stem for file in files}
    for subfolder in _subfolders(folder):
        try:
            yield from _in_subfolder(subfolder, elsewhere, tell)
        except OSError as error:
            tell(f"{subfolder} is left out: {error.strerror}.")


def _in_subfolder(folder: Path, imported: set[str], tell: Callable[[str], None]) -> list[_Found]:
    """`imported` is what the bots beside the folder import."""
    files = _files_in(folder)
    if folder.name in imported and (folder / "__init__.py").is_file():
        tell(f"{folder} is left out: it is a package that a bot imports.")
    elif bots := _bots_of_an_author(folder, folder.name, DEEPEST):
        _tell_of_several(folder, bots, tell)
        for inner in _folders_within(folder, DEEPEST):
            with suppress(OSError):
                theirs = _files_in(inner)
                _tell_of_the_rest(theirs, theirs, bots, tell)
                _tell_of_tests(inner, tell)
        return [_entered(file, bot, folder.name) for file, bot in bots]
    elif not files:
        tell(f"{folder} is left out: it has no .py file{' but tests' if _python_files(folder) else ''}.")
    elif imported.isdisjoint([folder.name, *(file.path.stem for file in files)]):
        likeliest = min(files, key=lambda file: "bot" not in file.path.stem.lower())
        return [_entered(likeliest, "", folder.name)]
    else:
        tell(f"{folder} is left out: it has no class with a method choose.")
    return []


def _tell_of_several(source: Path, entered: Sequence[_Bot], tell: Callable[[str], None]) -> None:
    if len(entered) > 1:
        tell(f"{source} gives {len(entered)} entries: {_in_words(entered)}.")


def _tell_of_the_rest(
    files: Sequence[_File], neighbours: Sequence[_File], entered: Sequence[_Bot], tell: Callable[[str], None]
) -> None:
    playing = {(file.path, bot) for file, bot in entered}
    for file in files:
        for bot in file.able_to_play(neighbours):
            if (file.path, bot) not in playing:
                tell(
                    f"{file.path}:{bot} is left out for {_in_words(entered)}. Name it too if it should play."
                )


def _tell_of_tests(folder: Path, tell: Callable[[str], None]) -> None:
    for file in map(_File, _python_files(folder)):
        if file.is_a_test and file.bots():
            tell(f"{file.path} is left out: it is named like a test.")


def _in_words(bots: Iterable[_Bot]) -> str:
    return listed([f"{file.path.name}:{bot}".removesuffix(":") for file, bot in bots])


def _folders_within(folder: Path, depth: int) -> Iterator[Path]:
    yield folder
    with suppress(OSError):
        for inner in _subfolders(folder) if depth else ():
            yield from _folders_within(inner, depth - 1)


def _bots_of_an_author(folder: Path, author: str, depth: int) -> list[_Bot]:
    files = _files_in(folder)
    entered = _entered_among(files, author)
    if working := [(file, bot) for file in entered for bot in file.bots(files)]:
        return working
    if entered:
        return [(min(entered, key=lambda file: "choose" not in file.source), "")]
    return [
        bot
        for inner in (_subfolders(folder) if depth else ())
        for bot in _bots_of_an_author(inner, author, depth - 1)
    ]


def _entered_among(files: Sequence[_File], author: str) -> list[_File]:
    """Of one author's files, those that hold the bot or cannot be read. A subclass replaces its base."""
    likely = [file for file in files if file.tree is None or file.bots(files)]
    named = (
        file
        for stem in ("bot", author.casefold())
        for file in files
        if file.path.stem.casefold() == stem and (file in likely or _MEANT_TO_CHOOSE.search(file.source))
    )
    if main := next(named, None):
        entered = [main]
        for base in entered:  # It grows, to take in the subclasses of subclasses.
            entered += [file for file in likely if file not in entered and file.extends(base, files)]
    else:
        imported = _imported_by((file for file in likely if file.tree), files)
        entered = [file for file in likely if file.able_to_play(files) or file.path.stem not in imported]
    return [file for file in entered if not any(other.extends(file, files) for other in entered)]


def _imported_by(importers: Iterable[_File], files: Sequence[_File]) -> set[str]:
    """Directly, or through others of these files."""
    names = {name for file in importers for name in file.imported}
    while more := {name for file in files if file.path.stem in names for name in file.imported} - names:
        names |= more
    return names


def _files_in(folder: Path) -> list[_File]:
    return [file for file in map(_File, _python_files(folder)) if not file.is_a_test]


def _python_files(folder: Path) -> list[Path]:
    return [path for path in _listed(folder) if path.suffix.lower() == ".py" and path.is_file()]


def _subfolders(folder: Path) -> list[Path]:
    return [path for path in _listed(folder) if path.is_dir() and path.name not in _NOT_AN_AUTHORS]


def _listed(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__")))


def _entered(file: _File, class_name: str, name: str) -> _Found:
    path = file.path.resolve()
    bot = _encodable(f"{file.path}:{class_name}".removesuffix(":"))
    entrant = Entrant(bot, str(file.path.absolute()), class_name, file.source)
    folder, within = path.parent.name, f"{path.parent.name}/{path.stem}"
    longer = (folder, f"{name}:{class_name}", within, f"{within}:{class_name}", path.parent.parent.name, bot)
    return _Found(Competitor(name, bot, entrant, file.unreadable), longer)


def _uniquely_named(found: Sequence[_Found]) -> list[Competitor]:
    namesakes: dict[str, dict[str, _Found]] = defaultdict(dict)
    for each in found:
        namesakes[each.competitor.name][each.competitor.bot] = each
    names: dict[str, str] = {}
    for name, group in namesakes.items():
        names |= dict.fromkeys(group, name)
        files = {bot: each for bot, each in group.items() if each.longer_names}
        if len(group) > 1:
            choices = list(zip(*(each.longer_names for each in files.values()), strict=True))
            distinct = (choice for choice in choices if len(set(choice)) == len(files) > 1)
            names |= zip(files, next(distinct, choices[-1]), strict=True)
    shown = told_apart([tidy_name(names[each.competitor.bot]) or "bot" for each in found])
    return [replace(each.competitor, name=name) for each, name in zip(found, shown, strict=True)]


def _encodable(text: str) -> str:
    """A file's name may hold bytes that are no letter."""
    return text.encode(errors="replace").decode()

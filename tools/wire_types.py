"""Writes the browser's message types from the Python ones: `python -m tools.wire_types`."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from types import ModuleType
from typing import Any

import msgspec
from msgspec import inspect as kinds

from pizzanight.classroom.commands import ClassCommand
from pizzanight.classroom.notices import PupilView
from pizzanight.games.all_or_nothing import events as all_or_nothing_events
from pizzanight.games.all_or_nothing.view import View as AllOrNothingView
from pizzanight.games.slice import events as slice_events
from pizzanight.games.slice.view import Revealed
from pizzanight.games.slice.view import View as SliceView
from pizzanight.games.values import Effect, Ended, Event, GameRules
from pizzanight.messages import Message
from pizzanight.playback.practice_hands import PracticeHandScript
from pizzanight.playback.puzzles import PuzzleList, PuzzleTurn
from pizzanight.playback.replays import ReplayFrames, ReviewInWords
from pizzanight.table.commands import Command
from pizzanight.table.notices import Notice, Position, SeatCard, SeatView, Tried
from tools.extraction import PACKAGE

STATIC = PACKAGE / "web" / "static"
HEADER = "// Made from the Python types, which explain them, by `python -m tools.wire_types`. Do not edit.\n"

RENAMED: dict[type, str] = {SeatCard: "Seat"}
GAME_TYPES: dict[type, tuple[str, ...]] = {
    Tried: ("Move",),
    SeatView: ("View", "Move"),
    Position: ("View", "Move", "Effect"),
}
"""The parts that each game fills in with types of its own."""
GAME_FIELDS = {(SeatView, "view"): "View", (Tried, "move"): "Move"}
_PLAIN: dict[type, str] = {
    kinds.AnyType: "any",
    kinds.NoneType: "null",
    kinds.BoolType: "boolean",
    kinds.IntType: "number",
    kinds.FloatType: "number",
    kinds.StrType: "string",
}


class Typedefs:
    """The JSDoc types of one file."""

    def __init__(self) -> None:
        self._typedefs: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def struct(self, cls: type) -> "Typedefs":
        self._type(kinds.type_info(cls), ())
        return self

    def union(self, name: str, members: Iterable[type], sent_by_page: bool = False) -> "Typedefs":
        """What a page sends needs no names, and may leave out a field that has a default."""
        infos = [info for info in map(kinds.type_info, members) if isinstance(info, kinds.StructType)]
        written = [self._fields(info, True) if sent_by_page else self._type(info, ()) for info in infos]
        self._typedefs[name] = "/**\n * @typedef {" + "\n *   | ".join(written) + f"}} {name}\n */"
        return self

    def text(self) -> str:
        return "\n".join([HEADER, *self._typedefs.values(), "", "export {};", ""])

    def _type(self, kind: kinds.Type, game_types: tuple[str, ...]) -> str:
        match kind:
            case kinds.StructType(cls=cls) if cls in (Event, Effect):
                name = "Move" if cls is Event else "Effect"
                return name if name in game_types else "any"
            case kinds.StructType(cls=cls) if issubclass(cls, GameRules):
                return "Record<string, any>"
            case kinds.StructType(cls=cls):
                filled = GAME_TYPES.get(cls) if game_types else None
                return self._define(kind) + (f"<{', '.join(filled)}>" if filled else "")
            case kinds.CustomType(cls=cls) if cls is Message:
                return "string"
            case kinds.UnionType(types=types):
                return " | ".join(dict.fromkeys(self._type(part, game_types) for part in types))
            case kinds.LiteralType(values=values):
                return " | ".join(map(json.dumps, values))
            case kinds.CollectionType(item_type=item_type):
                item = self._type(item_type, game_types)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case kinds.DictType(value_type=value_type):
                return f"Record<string, {self._type(value_type, game_types)}>"
        return _PLAIN[type(kind)]

    def _define(self, struct: kinds.StructType) -> str:
        name = RENAMED.get(struct.cls, struct.cls.__name__)
        if self._classes.setdefault(name, struct.cls) is not struct.cls:
            raise ValueError(f"two messages are called {name}")
        if name not in self._typedefs:
            typedef = f"@typedef {{{self._fields(struct, False)}}} {name}"
            generic = ", ".join(f"[{game_type}=any]" for game_type in GAME_TYPES.get(struct.cls, ()))
            self._typedefs[name] = (
                f"/**\n * @template {generic}\n * {typedef}\n */" if generic else f"/** {typedef} */"
            )
        return name

    def _fields(self, struct: kinds.StructType, sent_by_page: bool) -> str:
        config: msgspec.structs.StructConfig = struct.cls.__struct_config__
        fields = [f"{struct.tag_field}: {json.dumps(struct.tag)}"] if struct.tag_field else []
        for field in struct.fields:
            optional = "?" if not field.required and (sent_by_page or config.omit_defaults) else ""
            written = GAME_FIELDS.get((struct.cls, field.name))
            written = written or self._type(field.type, GAME_TYPES.get(struct.cls, ()))
            fields.append(f"{field.encode_name}{optional}: {written}")
        return f"[{', '.join(fields)}]" if struct.array_like else f"{{{', '.join(fields)}}}"


def _members(union: Any) -> list[type]:
    return list(union.__args__)


def _board(view: type, events: ModuleType, moves: Any) -> Typedefs:
    effects = [kind for kind in Effect.__subclasses__() if kind.__module__ == events.__name__]
    return Typedefs().struct(view).union("Move", _members(moves)).union("Effect", [*effects, Ended])


def _notices_beside(notice: type) -> list[type]:
    return [kind for kind in Notice.__subclasses__() if kind.__module__ == notice.__module__]


def wire_files() -> Mapping[Path, str]:
    table = Typedefs().union("Notice", _notices_beside(Position)).union("Command", _members(Command), True)
    classroom = Typedefs().union("ClassNotice", _notices_beside(PupilView))
    classroom.union("ClassCommand", _members(ClassCommand), True)
    table.struct(PracticeHandScript).struct(ReplayFrames).struct(ReviewInWords)
    table.struct(PuzzleList).struct(PuzzleTurn)
    card_moves = all_or_nothing_events.Play | all_or_nothing_events.Swap  # The table passes for a player.
    boards = {
        "all-or-nothing": _board(AllOrNothingView, all_or_nothing_events, card_moves),
        "slice": _board(SliceView, slice_events, slice_events.Decision).struct(Revealed),
    }
    files = {STATIC / "boards" / game / "types.js": types for game, types in boards.items()}
    files |= {STATIC / "table" / "wire.js": table, STATIC / "class" / "wire.js": classroom}
    return {file: types.text() for file, types in files.items()}


if __name__ == "__main__":
    for file, text in wire_files().items():
        file.write_text(text, encoding="utf-8", newline="\n")

"""Check a setting against its field's type, and say in plain words what is allowed."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, reduce
from typing import Annotated

import msgspec
from msgspec import inspect as kinds

from pizzanight.errors import RulesError, unknown, with_guess
from pizzanight.messages import Message, either, msg, msg_in, plural

Step = Annotated[str, msgspec.Meta(pattern=r"\A[1-9][0-9]{0,2}\Z")]
"""A key in a table of steps: the count from which its line holds. It is text, as keys are in a file."""
_STEP_KIND = kinds.type_info(Step)


class SettingError(RulesError):
    """A fault in one setting. `path` is its key, then its key within a table, if it is in one."""

    def __init__(self, path: Sequence[str], reason: str) -> None:
        super().__init__(reason)
        self.path = tuple(path)


def check(path: Sequence[str], value: object, kind: kinds.Type) -> None:
    """Raise `SettingError` unless the value is of this kind."""
    match kind, value:
        case kinds.DictType(), dict():
            for key, entry in value.items():
                if is_steps(kind) and not is_step(key):
                    raise SettingError([*path, key], must_be(path[0], allowed(kind), key, []))
                check([*path, key], entry, kind.value_type)
        case kinds.VarTupleType(), list() | tuple():
            for entry in value:
                check(path, entry, kind.item_type)
        case _ if not fits(value, kind):
            key = ".".join(part if part.isidentifier() else shown(part) for part in path)[:60]
            raise SettingError(path, must_be(key, allowed(kind), value, words_of(kind)))


def is_steps(kind: kinds.Type) -> bool:
    """Whether it is a table by `Step`, and not by card."""
    return isinstance(kind, kinds.DictType) and kind.key_type == _STEP_KIND


def is_step(key: object) -> bool:
    try:
        return bool(msgspec.convert(key, Step))
    except msgspec.ValidationError:
        return False


def written_steps(table: Mapping[str, int]) -> str:
    """
    >>> written_steps({"6": 10, "12": 30})
    '6: 10, 12: 30'
    """
    return ", ".join(f"{step}: {value}" for step, value in table.items())


def must_be(rule: str, what: Message, value: object, words: Sequence[str]) -> Message:
    """
    >>> must_be("hands", either(["hidden", "open"]), "opne", ["hidden", "open"])
    "hands must be hidden or open, not 'opne': did you mean 'open'?"
    """
    problem = msg("{rule} must be {allowed}, not {value}", rule=rule, allowed=what, value=shown(value))
    return with_guess(problem, value, words)


def check_key(path: Sequence[str], what: str, known: Sequence[str]) -> None:
    if path[-1] not in known:
        raise SettingError(path, unknown(what, path[-1], known))


def allowed(kind: kinds.Type, say: Callable[[str], str] = str) -> Message:
    """`say` gives each choice its wording.

    >>> allowed(kinds.IntType(ge=1, le=8))
    'a whole number from 1 to 8'
    """
    match kind:
        case kinds.IntType(multiple_of=2):
            return msg_in(
                "what a rule must be",
                "an even number from {least:,} to {most:,}",
                least=kind.ge,
                most=kind.le,
            )
        case kinds.IntType():
            return msg_in(
                "what a rule must be",
                "a whole number from {least:,} to {most:,}",
                least=kind.ge,
                most=kind.le,
            )
        case kinds.FloatType():
            return msg_in(
                "what a rule must be", "a number from {least} to {most}", least=kind.ge, most=kind.le
            )
        case kinds.StrType(max_length=int(longest)):
            return plural("text of at most {n} character", "text of at most {n} characters", longest)
        case kinds.UnionType():
            return reduce(_one_or_other, map(allowed, kind.types))
        case kinds.VarTupleType():
            return msg_in(
                "what a rule must be", "a list drawn from {choices}", choices=allowed(kind.item_type, say)
            )
        case kinds.DictType() if is_steps(kind):
            return msg_in(
                "what a rule must be",
                "pairs of cards (1 to 999) and points, such as {example}",
                example=written_steps({"6": 10, "12": 30}),
            )
        case kinds.DictType():
            return msg_in("what a rule must be", "a table with the copies of each card")
    return either([say(word) for word in words_of(kind)])


def _one_or_other(one: Message, other: Message) -> Message:
    return msg_in("what a rule must be", "{one}, or {other}", one=one, other=other)


def words_of(kind: kinds.Type) -> list[str]:
    match kind:
        case kinds.LiteralType():
            return [str(word) for word in kind.values]
        case kinds.BoolType():
            return ["true", "false"]
        case kinds.NoneType():
            return ["none"]
        case kinds.UnionType():
            return [word for part in kind.types for word in words_of(part)]
    return []


def fits(value: object, kind: kinds.Type) -> bool:
    match kind:
        case kinds.UnionType():
            return any(fits(value, part) for part in kind.types)
        case kinds.NoneType():
            return value is None
        case kinds.BoolType():
            return isinstance(value, bool)
        case kinds.LiteralType():
            return value in kind.values
        case kinds.StrType(max_length=int(longest)):
            return isinstance(value, str) and len(value) <= longest
        case kinds.IntType(ge=int(least), le=int(most)):
            return type(value) is int and least <= value <= most and not value % (kind.multiple_of or 1)
        case kinds.FloatType(ge=low, le=high) if low is not None and high is not None:
            return isinstance(value, int | float) and not isinstance(value, bool) and low <= value <= high
    return False


def shown(value: object) -> str:
    """A value as an error quotes it: short, and on one line."""
    match value:
        case None | bool():
            return str(value).lower()
        case list() | tuple():
            return msg_in("a wrong value in a file", "a list")
        case dict():
            return msg_in("a wrong value in a file", "a table")
        case str():
            return repr(value if len(value) <= 40 else f"{value[:40]}...")
        case int() if abs(value) > 10**12:
            return msg_in("a wrong value in a file", "a number so large")
    return str(value)


@cache
def kinds_of(rules: type[msgspec.Struct]) -> dict[str, kinds.Type]:
    struct = kinds.type_info(rules)
    assert isinstance(struct, kinds.StructType)
    return {field.name: field.type for field in struct.fields}

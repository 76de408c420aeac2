"""Who is in a class, and which device has which name. Nothing is changed by a call that is refused."""

import unicodedata
from collections.abc import Callable, Sequence
from itertools import count
from random import Random

from pizzanight.classroom.roll import MOST_AT_A_DEVICE, MOST_PUPILS, Pupil, Roll
from pizzanight.language import Language
from pizzanight.messages import Message, msg, msg_in
from pizzanight.table.commands import RefusedError
from pizzanight.table.setup import checked_name

_MADE_UP_NAMES: tuple[Callable[[int], Message], ...] = (
    lambda number: msg_in("a made-up name for a pupil", "Olive {number}", number=number),
    lambda number: msg_in("a made-up name for a pupil", "Basil {number}", number=number),
    lambda number: msg_in("a made-up name for a pupil", "Pepper {number}", number=number),
    lambda number: msg_in("a made-up name for a pupil", "Pineapple {number}", number=number),
    lambda number: msg_in("a made-up name for a pupil", "Tomato {number}", number=number),
    lambda number: msg_in("a made-up name for a pupil", "Mushroom {number}", number=number),
    lambda number: msg_in("a made-up name for a pupil", "Mozzarella {number}", number=number),
    lambda number: msg_in("a made-up name for a pupil", "Pizza {number}", number=number),
)
_LOCKED = msg("This class is locked. Ask your teacher to let you in.")


def name_key(name: str) -> str:
    """Two names with one key are one name.

    >>> name_key("ADA  Lovelace") == name_key("ada lovelace")
    True
    """
    seen = "".join(c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) != "Cf")
    return " ".join(seen.casefold().split())


def free_names(roll: Roll, device: str) -> list[Pupil]:
    return [pupil for pupil in roll.pupils if not pupil.joined and _let_in(roll, device, pupil)]


def join(roll: Roll, device: str, typed: str, rng: Random, language: Language) -> None:
    name = _made_up_name(roll, rng, language) if roll.made_up_names else checked_name(typed)
    if known := _called(roll, name):
        join_as(roll, device, known)
        return
    _check_room(roll, device)
    if roll.locked:
        raise RefusedError(_LOCKED)
    [pupil] = _enrol(roll, [name])
    pupil.made_up_name = name if roll.made_up_names else None
    pupil.device, pupil.joined = device, True


def join_as(roll: Roll, device: str, pupil: Pupil) -> None:
    if pupil.joined and pupil.device == device:
        return
    _check_room(roll, device)
    if not _let_in(roll, device, pupil):
        raise RefusedError(_LOCKED)
    if pupil.joined:
        raise RefusedError(
            msg("Somebody is using that name. If it's you, ask your teacher. If not, add a letter to yours.")
        )
    pupil.device, pupil.joined, pupil.changing_device = device, True, False


def add_pupils(roll: Roll, typed: Sequence[str]) -> None:
    spellings: dict[str, str] = {}
    for name in map(checked_name, typed):
        spellings.setdefault(name_key(name), name)
    found = {name: _called(roll, name) for name in spellings.values()}
    new = _enrol(roll, [name for name, pupil in found.items() if pupil is None])
    for pupil in [*filter(None, found.values()), *new]:
        pupil.kept = True


def rename(roll: Roll, pupil: Pupil, typed: str) -> None:
    name = checked_name(typed)
    if (other := _called(roll, name)) and other is not pupil:
        raise RefusedError(msg("{name} is in this class already.", name=other.name))
    pupil.name, pupil.kept = name, True


def make_up_names(roll: Roll, rng: Random, language: Language) -> None:
    for pupil in roll.pupils:
        pupil.made_up_name = pupil.made_up_name or _made_up_name(roll, rng, language)


def _made_up_name(roll: Roll, rng: Random, language: Language) -> str:
    """The foods take turns, and the numbers are too large to pass for part of a sum."""
    food = _MADE_UP_NAMES[sum(bool(pupil.made_up_name) for pupil in roll.pupils) % len(_MADE_UP_NAMES)]
    names = (language.text(food(rng.randint(30, most))) for most in count(99))
    return next(name for name in names if not _called(roll, name))


def _called(roll: Roll, name: str) -> Pupil | None:
    name = name_key(name)
    return next((p for p in roll.pupils if name in (name_key(p.name), name_key(p.made_up_name or ""))), None)


def _enrol(roll: Roll, names: Sequence[str]) -> list[Pupil]:
    if len(roll.pupils) + len(names) > MOST_PUPILS:
        raise RefusedError(msg("A class has room for {most} pupils.", most=MOST_PUPILS))
    pupils = [Pupil(number, name) for number, name in enumerate(names, roll.pupils_made + 1)]
    roll.pupils += pupils
    roll.pupils_made += len(pupils)
    return pupils


def _let_in(roll: Roll, device: str, pupil: Pupil) -> bool:
    return not roll.locked or pupil.device == device or pupil.changing_device


def _check_room(roll: Roll, device: str) -> None:
    if len(roll.on_device(device)) >= MOST_AT_A_DEVICE:
        raise RefusedError(msg("Two pupils are using this device already."))

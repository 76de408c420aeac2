"""A table of steps, such as the score table, as people type it."""

import re

from pizzanight.games.settings import is_step
from pizzanight.house_rules.words import as_typed

_STEP = re.compile(r"(?:from )?0*(\d{1,9})\+?(?: ?cards?)?(?: or more)?", re.IGNORECASE)
# A comma between digits parts two pairs only if another pair follows it: 1,000 is one number.
_BETWEEN_PAIRS = re.compile(r";|,(?!\d{3}(?![\d ]*[:=]))")
_WITHIN_A_PAIR = re.compile("[:=]")


class WholeTable(dict[str, object]):
    """A table that takes the place of the one in force, where a single line would be added to it."""


def step_in(key: str) -> str | None:
    """
    >>> step_in("6"), step_in("From 12 cards"), step_in("0")
    ('6', '12', None)
    """
    found = _STEP.fullmatch(as_typed(key).strip())
    return found[1] if found and is_step(found[1]) else None


def pairs_in(text: str) -> list[tuple[str, str]]:
    """Each step with its value, still as text. Empty if any part is no such pair.

    >>> pairs_in("6: 10,12 cards = 1,000"), pairs_in("6, 10")
    ([('6', '10'), ('12', '1,000')], [])
    """
    pairs = []
    for part in filter(str.strip, _BETWEEN_PAIRS.split(as_typed(text).strip().strip("{}"))):
        key, *values = _WITHIN_A_PAIR.split(part)
        if len(values) != 1 or not (step := step_in(key)):
            return []
        pairs.append((step, values[0].strip()))
    return pairs

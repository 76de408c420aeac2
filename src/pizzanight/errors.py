"""The errors that are somebody's to fix. Each message is one line that names the cause."""

from collections.abc import Iterable
from difflib import get_close_matches


class PizzaNightError(Exception):
    """Bad input or a bad situation, as opposed to a bug."""


class RulesError(PizzaNightError):
    """A game, bot or set of rules that does not exist or cannot be played."""


class IllegalMoveError(PizzaNightError):
    """A well-formed event that the rules do not allow in this position."""


class MalformedEventError(PizzaNightError):
    """Something that is not one of the game's events at all."""


def nearest(typed: str, known: Iterable[str]) -> list[str]:
    """What might have been meant, the likeliest first."""
    by_lower_case = {word.lower(): word for word in reversed(list(known))}
    return [by_lower_case[word] for word in get_close_matches(typed[:80].lower(), by_lower_case, n=5)]


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    """Say that a name does not exist, and what might have been meant.

    >>> unknown("rule", "pionts", ["points", "rounds"])
    "there is no rule 'pionts'; did you mean 'points'?"
    """
    choices = list(known)
    near = nearest(name, choices)
    advice = f"did you mean {near[0]!r}?" if near else f"choose from {', '.join(choices)}"
    return f"there is no {kind} {name[:40]!r}; {advice}"

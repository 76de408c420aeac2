"""A player's name, less whatever would hide it or reverse the text around it."""

import re
import unicodedata
from collections.abc import Iterable

from pizzanight.messages import Message, msg_in

LONGEST_NAME = 32
_MOST_LOOKED_AT = 8 * LONGEST_NAME

BLANKS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
"""Letters and signs to Unicode, but drawn as nothing."""
CONTROLS = ("Cc", "Cs", "Zl", "Zp")

# Emoji, Persian, Mongolian and the scripts of India are spelled with these; flags with the tags.
_JOINS = re.compile("[\u200c\u200d\u180e\U000e0020-\U000e007f]")
_DIRECTION_MARKS = "\u200e\u200f\u061c"


def tidy_name(name: str) -> str:
    r"""Empty if nothing of it can be seen.

    >>> tidy_name("\u202eAda\u200b "), tidy_name("\u3164\u200d")
    ('Ada', '')
    """
    if name.isascii() and name.isprintable():
        return name.strip()
    name = name.strip()[:_MOST_LOOKED_AT]
    right_to_left = any(c.isalpha() and unicodedata.bidirectional(c) in ("R", "AL") for c in name)
    kept = ""
    for character in name:
        category, in_a_word = unicodedata.category(character), bool(kept[-1:].strip())
        if character in BLANKS or category in CONTROLS:
            kept += " "
        elif category == "Cf":
            needed = _JOINS.match(character) or (right_to_left and character in _DIRECTION_MARKS)
            kept += character if needed and in_a_word else ""
        elif kept.strip() or not category.startswith("M"):  # A first accent would sit on the word before.
            kept += character
    return kept.strip()


def name_to_show(stored: str, number: int) -> str:
    """For a name that cannot be refused any more: it is in the store, or in a record."""
    return tidy_name(stored)[:LONGEST_NAME] or str(default_name(number))


def numbered_if_taken(name: str, taken: Iterable[str]) -> str:
    """
    >>> numbered_if_taken("MyBot", ["Ada"]), numbered_if_taken("MyBot", ["mybot", "MyBot 2"])
    ('MyBot', 'MyBot 3')
    """
    others, free, number = {other.casefold() for other in taken}, name, 1
    while free.casefold() in others:
        number += 1
        free = f"{name[: LONGEST_NAME - len(str(number)) - 1]} {number}"
    return free


def default_name(number: int) -> Message:
    return msg_in("the name of a player who gave none", "Chef {number}", number=number)

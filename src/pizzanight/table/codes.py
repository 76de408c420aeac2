"""The codes of tables and classes: short, easy to read out, and never a word."""

import re
import secrets
import unicodedata
from urllib.parse import unquote

from pizzanight.table.names import BLANKS

LETTERS = "BCDFGHJKMNPRSTWXYZ"
"""No I, L, O or Q, which pass for each other or for digits; no U or V; and no vowels."""
LENGTH = 5
LONGEST_TYPED = 500
"""Room for a whole link, and the message that it came in."""

_CODE = f"[{LETTERS}]{{{LENGTH}}}"
# The capitals of Cyrillic and Greek keyboards that look just like ours.
_TWINS = str.maketrans(
    "\u0412\u0421\u041d\u041a\u041c\u0420\u0422\u0425\u0392\u0397\u039a\u039c\u039d\u03a1\u03a4\u03a7\u03a5\u0396",
    "BCHKMPTXBHKMNPTXYZ",
)


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """The code in what a keyboard or a chat app delivered: alone, in a link, or in a sentence.

    >>> read_code(" bcd-fg "), read_code("See http://pizza.example/t/BCDFG!"), read_code("pizza")
    ('BCDFG', 'BCDFG', None)
    """
    text = unicodedata.normalize("NFKC", unquote(typed[:LONGEST_TYPED]))
    text = "".join(filter(_is_seen, text)).upper().translate(_TWINS)
    if "/T/" in text or "/C/" in text:
        found = re.findall(f"/[TC]/({_CODE})(?![A-Z0-9])", text)
    elif re.fullmatch(_CODE, letters := "".join(filter(str.isalnum, text))):
        found = [letters]
    else:  # HTTPS is made of our letters, and so may a host's name be.
        found = re.findall(rf"(?<![A-Z0-9/.])({_CODE})(?![A-Z0-9]|:/|\.\w)", text)
    return found[0] if len(set(found)) == 1 else None


def _is_seen(character: str) -> bool:
    return character not in BLANKS and unicodedata.category(character) not in ("Cf", "Mn")

"""Words as keyboards, phones and word processors deliver them."""

import re
import unicodedata

QUOTES = "\"'“”„«»\u2018\u2019\u201a"
INVISIBLE = "\u200b\u200e\u200f\u2060\ufeff"

_AS_TYPED = str.maketrans(
    dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("\u2018\u2019\u201a", "'")
    | dict.fromkeys("\u00a0\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u2013\u2212", "-")
    | dict.fromkeys(INVISIBLE, "")
)


def as_typed(text: str) -> str:
    """With plain quotes, spaces and hyphens in place of a typesetter's."""
    return text.translate(_AS_TYPED)


def folded(text: str) -> str:
    """What two spellings of one thing have in common.

    >>> folded("Hand size") == folded("hand_size"), folded("We're full")
    (True, 'werefull')
    """
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text[:200]).casefold())


def unquoted(text: str) -> str:
    """Less one pair of quotes. A shell passes curly ones on, and on Windows single ones too.

    >>> unquoted(" “Zoë's” ")
    "Zoë's"
    """
    text = text.strip()
    quoted = len(text) > 1 and text[0] in QUOTES and as_typed(text[0]) == as_typed(text[-1])
    return text[1:-1] if quoted else text

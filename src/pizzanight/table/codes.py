"""Table codes: short, easy to read out, and never a word."""

import secrets

LETTERS = "BCDFGHJKMNPRSTWXYZ"
"""No I, L, O or Q, which pass for each other or for digits; no U or V; and no vowels."""
LENGTH = 5


def new_code() -> str:
    return "".join(secrets.choice(LETTERS) for _ in range(LENGTH))


def read_code(typed: str) -> str | None:
    """
    >>> read_code(" bcd-fg "), read_code("pizza")
    ('BCDFG', None)
    """
    code = "".join(typed.replace("-", " ").split()).upper()
    return code if len(code) == LENGTH and set(code) <= set(LETTERS) else None

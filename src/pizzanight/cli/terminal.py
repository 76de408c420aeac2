"""Other people's text, made safe for a terminal."""

import re

# Control codes, line breaks, and the marks that reverse the text after them.
_DRIVES_A_TERMINAL = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(sentence: str, encoding: str) -> str:
    r"""A name may come from anyone, and a console may know few letters.

    >>> print(printable("Zoë\x1b[2J: 9 − 5 = 4", "ascii"))
    Zo\xeb\x1b[2J: 9 - 5 = 4
    """
    sentence = _DRIVES_A_TERMINAL.sub(lambda found: ascii(found[0])[1:-1], sentence)
    if not "−".encode(encoding, errors="ignore"):
        sentence = sentence.replace("−", "-")
    return sentence.encode(encoding, errors="backslashreplace").decode(encoding)

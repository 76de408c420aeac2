"""Find the house rules in a design file, whatever has been done to the prose around them."""

import re
from dataclasses import dataclass

from pizzanight.errors import RulesError

# Editors change the bullets and add bold. No line of TOML can look like this.
_FACT = r"^[ \t]*(?:\\?[-*+•][ \t]*)?[*_]{{0,2}}(?:{})[*_]{{0,2}}[ \t]*:"
_ANY_FACT = re.compile(_FACT.format(r"From|Made\s+by|This\s+version"), re.M | re.I)
_THIS_VERSION = re.compile(_FACT.format(r"This\s+version") + r".*?(?=^##|\Z)", re.M | re.I | re.S)
_TITLE = re.compile(r"^ {0,3}#[ \t]+(.+)|^(.+)\n=+[ \t]*$", re.M)
_TABLE = re.compile(r"(?<!`)`{1,2}\s*(\{[^`]*)`")
_NAMES_A_GAME = re.compile(r"[{,]\s*game\s*=")


@dataclass(frozen=True)
class Design:
    title: str
    table: str | None
    """Its TOML inline table, on one line, if it has one."""
    line: int = 0


def is_design(text: str) -> bool:
    r"""
    >>> is_design("# Slice\n\n- From: Pizza Night"), is_design("# From: Ada\npizzas = 1")
    (True, False)
    """
    return _ANY_FACT.search(text) is not None


def read_design(text: str, source: str) -> Design:
    """`source` is what an error calls the file."""
    heading = _TITLE.search(text)
    title = (heading[1] or heading[2]).strip(" \t#*_") if heading else ""
    fact = _THIS_VERSION.search(text)
    within = [span for span in _TABLE.finditer(text, *fact.span()) if "=" in span[1]] if fact else []
    # Ours names its game, which tells it from a table in someone's remarks, even if the label has gone.
    spans = [span for span in within or _TABLE.finditer(text) if _NAMES_A_GAME.search(span[1])] or within
    tables = {_unwrapped(span[1]): span.start(1) for span in spans}
    if len(tables) > 1:
        raise RulesError(f"{source} has {len(tables)} different tables of house rules: keep only one")
    for table, start in tables.items():
        return Design(title, table, text.count("\n", 0, start) + 1)
    if _NAMES_A_GAME.search(text):
        raise RulesError(f"in {source}: put the house rules after 'This version:' back in `{{backticks}}`")
    return Design(title, None)


def _unwrapped(table: str) -> str:
    """A line is broken at a space, or just after the hyphen in a word."""
    lines = "\n".join(line.strip() for line in table.strip().split("\n"))
    return re.sub(r"\n+", " ", re.sub(r"(?<=\w-)\n+", "", lines))

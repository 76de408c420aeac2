"""The pupils' names in a list that a teacher pastes or uploads. What is unclear is refused, not guessed."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from itertools import dropwhile, zip_longest

from pizzanight.classroom.enrolment import name_key
from pizzanight.classroom.list_words import Heading, heading, is_gender, is_title, is_total
from pizzanight.classroom.roll import MOST_PUPILS
from pizzanight.classroom.sheets import COMMAS, Row, SheetError, read_sheets
from pizzanight.errors import PizzaNightError
from pizzanight.messages import msg
from pizzanight.table.names import LONGEST_NAME, tidy_name
from pizzanight.textfiles import UNNAMED

_MOST_TITLE_ROWS = 15
_MOST_SHOWN = 60

_BULLET = re.compile(
    r"^(?:[(#]?\d{1,3}(?:\s?[-–.):]+(?!\d)|\s+(?=[^\W\d]))|[a-z]\)|[•◦▪●○■·☐\uf0b7]|[-–—*](?![\d=(*]))\s*"
)
# An email, a date, a number, a code such as 5B or S1024, or the ??? that Excel saves for letters it can't.
_NOT_A_NAME = re.compile(r"\w@\w|\d[-/.]\d\d?[-/.]\d|^[-\d\s.,/:%]+$|^\d+\w$|^[A-Z]{1,3}-?\d{3,}$|\?\?")
_AND = re.compile(r"(?:^|\s)(?:and|&|y|et|और|و)\s")
_SUFFIX = re.compile(r"[JS]r\.?|II|III")

_Found = list[tuple[Row, str]]


class NameListError(PizzaNightError):
    """A list that can't be added as it is."""


def read_names(saved: bytes, file_name: str | None = None) -> list[str]:
    r"""One name for each pupil, in order. Put one on each line, they are read the same again.

    >>> read_names(b"Id;Surname;First name\n7;Lovelace;Ada\n8;Turing;Alan\n")
    ['Ada Lovelace', 'Alan Turing']
    """
    found = _find(saved, repr(file_name) if file_name else UNNAMED)
    _check(found)
    names = [name for _, name in found]
    # The teacher sends these back from a box, where a stray separator would split a pupil in two.
    again = [name for _, name in _find("\n".join(names).encode(), UNNAMED)]
    for (row, name), second_time in zip_longest(found, again[: len(found)]):
        if name != second_time:
            raise _unclear(row)
    return names


def _find(saved: bytes, file: str) -> _Found:
    sheets = read_sheets(saved, file)
    if len(sheets) > 1:  # Notes may be beside the list, but another class may not.
        sheets = [rows for rows in sheets if _header(rows)]
        if len(sheets) != 1:
            raise SheetError(file)
    rows = [row for sheet in sheets for row in sheet if _is_entry(row)]
    if header := _header(rows):
        return _under(header, rows)
    return _without_header(list(dropwhile(lambda row: len(row.cells) == 1 and is_title(row.first), rows)))


def _is_entry(row: Row) -> bool:
    """Not a total, a ruled line, or a number or bullet that still waits for its name."""
    return not is_total(row.first) and any(_tidy(cell).strip("-=_`") for cell in row.cells.values())


def _header(rows: list[Row]) -> Row | None:
    def likeness(row: Row) -> tuple[int, bool, int]:
        kinds = [kind for cell in row.cells.values() if (kind := heading(cell))]
        return len(kinds), Heading.PUPIL not in kinds, len(row.cells)

    # A title such as "Pupils: | 28" has a heading too, but the header has more, surer ones, or more cells.
    best = max(rows[: _MOST_TITLE_ROWS + 1], key=likeness, default=None)
    return best if best and likeness(best)[0] else None


def _under(header: Row, rows: list[Row]) -> _Found:
    # Plain words right above a header of their own shape may be pupils, and so may the header.
    above = next((row.cells for row in rows if row.line == header.line - 1), {})
    if above.keys() == header.cells.keys() and not any(map(_may_be_title, above.values())):
        raise _unclear(header)
    # Each printed page may repeat the header.
    rows = [row for row in rows if row.line > header.line and row.cells != header.cells]
    if len(header.cells) == 1:
        return _without_header(rows, one_column=True)
    columns = _name_columns(header, rows)
    found = []
    for row in rows:
        if row.typed and max(row.cells) > max(header.cells):
            raise _unclear(row)
        parts = [(kind, _tidy(row.cells[column])) for column, kind in columns if column in row.cells]
        if parts:
            found.append((row, _whole_name(parts)))
        elif not _is_only_numbers(row) or (len(row.cells) > 1 and row is not rows[-1]):
            raise _unclear(row)  # Neither a spare numbered row nor the sums at the foot.
    return found


def _name_columns(header: Row, rows: list[Row]) -> list[tuple[int, Heading]]:
    """In the order that a name is said."""
    under: dict[Heading | None, list[int]] = defaultdict(list)
    for column, cell in header.cells.items():
        under[heading(cell)].append(column)
    first, name, surname = under[Heading.FIRST_NAME], under[Heading.NAME], under[Heading.SURNAME]
    if first and surname:
        name = []
    elif not first and not name:
        name = under[Heading.PUPIL]
    if max(len(first), len(name)) != 1:
        raise _unclear(header)
    kinds = {Heading.FIRST_NAME: first, Heading.NAME: name, Heading.SURNAME: surname}
    return [(column, kind) for kind, columns in kinds.items() for column in columns]


def _whole_name(parts: list[tuple[Heading, str]]) -> str:
    """A column headed "Name" may already hold the first name or the surname that is beside it."""
    name = set(dict(parts).get(Heading.NAME, "").split())
    return " ".join(part for _, part in parts if not set(part.split()) < name)


def _without_header(rows: list[Row], *, one_column: bool = False) -> _Found:
    if all(len(row.cells) == 1 for row in rows):
        return [(row, _tidy(row.first)) for row in rows]
    if len(rows) == 1 and not any(_NOT_A_NAME.search(cell) for cell in rows[0].cells.values()):
        *others, last = rows[0].cells.values()
        if len(others) > 1 or not one_column:
            return [(rows[0], _tidy(cell)) for cell in (*others, *_AND.split(last, 1)) if cell]
    columns = _likely_columns(rows)
    found = []
    for row in rows:
        parts = [_tidy(row.cells[column]) for column in columns if column in row.cells]
        if not parts or (row.typed and len(parts) < len(columns) and not one_column):
            raise _unclear(row)
        found.append((row, " ".join(reversed(parts) if row.typed else parts)))
    return found


def _likely_columns(rows: list[Row]) -> list[int]:
    """With no header to go by: the one column of names, or two that hold half a name each."""
    cells: dict[int, list[str]] = defaultdict(list)
    for row in rows:
        for column, cell in row.cells.items():
            cells[column].append(_tidy(cell))
    worded = sorted(column for column in cells if _most(map(_is_words, cells[column])))
    # Words above numbers or emails are a header, in words that we don't know.
    for column, cell in rows[0].cells.items():
        if column not in worded and _is_words(cell):
            raise _unclear(rows[0])
    if len(worded) == 1:
        return worded
    # A class or a house repeats. So may a surname, so what is left must be a whole name.
    varied = [column for column in worded if 2 * len(set(cells[column])) > len(cells[column])]
    long = [column for column in varied if _most(" " in cell for cell in cells[column])]
    if len(varied) == 1 and long:
        return varied
    halves = worded if rows[0].typed and len(worded) == 2 else varied
    # "García López, Ana" is one pupil, but "Ada Lovelace, Alan Turing" could be two.
    may_be_two_pupils = len(long) > (1 if rows[0].typed else 0)
    if len(halves) == 2 and not may_be_two_pupils and _most({*halves} <= {*row.cells} for row in rows):
        return halves
    raise _unclear(max(rows, key=lambda row: len(row.cells)))


def _most(answers: Iterable[bool]) -> bool:
    given = list(answers)
    return 2 * sum(given) > len(given)


def _is_words(cell: str) -> bool:
    """Not an id, an email or a date, nor a mark such as B+, nor a gender."""
    return not re.search(r"[\d@]|^[A-Za-z]?[-+*]?$", cell) and not is_gender(cell)


def _is_only_numbers(row: Row) -> bool:
    return not any(letter.isalpha() for cell in row.cells.values() for letter in cell)


def _may_be_title(cell: str) -> bool:
    return is_title(cell) or heading(cell) is not None or not _is_words(cell) or len(cell.split()) > 2


def _tidy(cell: str) -> str:
    """Without its number or bullet, and with "Surname, First" turned round."""
    words = unicodedata.normalize("NFC", tidy_name(cell)).split()
    name = _BULLET.sub("", " ".join(words))
    parts = [part.strip() for part in re.split(f"[{COMMAS}]", name) if part.strip()]
    suffix = [parts.pop()] if len(parts) > 1 and _SUFFIX.fullmatch(parts[-1]) else []
    return tidy_name(" ".join(parts[::-1] + suffix)) if len(parts) <= 2 else name


def _check(found: _Found) -> None:
    if not found:
        raise NameListError(msg("the list has no names: put one name on each line"))
    if len(found) > MOST_PUPILS:
        raise NameListError(
            msg("the list has more than {most} names: split it into smaller classes", most=MOST_PUPILS)
        )
    seen = set()
    for row, name in found:
        # Two lines in one cell may be one name, or two pupils.
        two_lines = any("\n" in cell and _tidy(cell) in name for cell in row.cells.values())
        if not name or two_lines or _NOT_A_NAME.search(name) or re.search(f"[{COMMAS};]", name):
            raise _unclear(row)
        if len(name) > LONGEST_NAME:
            raise NameListError(
                msg(
                    "{name} on line {line} is too long: shorten it to {most} characters",
                    name=_quoted(name),
                    line=row.line,
                    most=LONGEST_NAME,
                )
            )
        key = name_key(name)
        if key in seen:
            raise NameListError(
                msg(
                    "{name} on line {line} is in the list twice: add an initial to tell the pupils apart",
                    name=_quoted(name),
                    line=row.line,
                )
            )
        seen.add(key)


def _unclear(row: Row) -> NameListError:
    return NameListError(
        msg(
            "the name on line {line} is unclear in {text}: put just one name on each line, "
            "or head the column of names 'Name'",
            line=row.line,
            text=_quoted(", ".join(row.cells.values())),
        )
    )


def _quoted(text: str) -> str:
    shown = tidy_name(text)
    return f"'{shown[:_MOST_SHOWN]}…'" if len(shown) > _MOST_SHOWN else f"'{shown}'"

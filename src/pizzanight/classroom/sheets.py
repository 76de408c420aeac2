"""Rows of cells, from pasted text, a CSV file or an Excel workbook."""

import csv
import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from io import BytesIO, StringIO
from typing import TYPE_CHECKING
from zipfile import ZipFile

from pizzanight.errors import PizzaNightError
from pizzanight.messages import msg
from pizzanight.textfiles import TextFileError, decode

if TYPE_CHECKING:
    from openpyxl.cell import Cell, MergedCell

MOST_ROWS = 5000
MOST_UNZIPPED_BYTES = 4 * 2**20
_MOST_COLUMNS = 130
_MOST_CELLS = 50_000
_MOST_SECONDS = 3

COMMAS = ",\N{ARABIC COMMA}"
# The rarest inside a cell comes first: "Lovelace, Ada;5B" is split at its semicolon.
_SEPARATORS = "\t;\N{ARABIC SEMICOLON}" + COMMAS
_OFFICE_FILES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class SheetError(PizzaNightError):
    def __init__(self, file: str) -> None:
        super().__init__(
            msg("{file} can't be read as one class list: copy just the names, and paste them", file=file)
        )


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[int, str]
    """By column. Blank ones are left out."""
    typed: bool = False
    """Its commas have a space after them, as people type and spreadsheets don't."""

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))


def read_sheets(saved: bytes, file: str) -> list[list[Row]]:
    """Each sheet that holds anything, less its blank rows. `file` is what an error calls it."""
    if saved.startswith(_OFFICE_FILES):
        try:
            sheets = _workbook(saved)
        except Exception as error:  # A damaged workbook makes openpyxl raise errors of every kind.
            raise SheetError(file) from error
    else:
        try:
            sheets = [_delimited(_text(saved, file))]
        except (csv.Error, OverflowError) as error:
            raise SheetError(file) from error
    return [rows for rows in sheets if rows]


def _text(saved: bytes, file: str) -> str:
    try:
        return decode(saved, file)
    except TextFileError:
        # Excel's plain "CSV" is in the code page of its Windows. Whole words beyond ASCII are not Western.
        if re.search(rb"\0|[\x80-\xff]{4}", saved):
            raise
        return decode(saved.decode("cp1252", errors="replace").encode(), file)


def _delimited(text: str) -> list[Row]:
    if told := re.match(r'"?sep=(.)"?[,;\t ]*$', text, re.IGNORECASE | re.MULTILINE):
        return _split(text[told.end() :], told[1])
    tries = {separator: _split(text, separator) for separator in _SEPARATORS if separator in text}
    split = {separator: sum(max(row.cells) > 0 for row in rows) for separator, rows in tries.items()}
    separator = next((each for each in split if 2 * split[each] > max(split.values())), "\t")
    rows = _split(text, separator)
    # A quote that is never closed would swallow the pupils below it.
    runs_on = any("\n" in cell for row in rows for cell in row.cells.values())
    return _split(text, separator, strict=True) if runs_on else rows


def _split(text: str, separator: str, *, strict: bool = False) -> list[Row]:
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
    typed = separator in COMMAS and 2 * text.count(f"{separator} ") > text.count(separator)
    return list(_filled(((reader.line_num, cells) for cells in reader), typed=typed))


def _filled(lines: Iterable[tuple[int, Iterable[str]]], *, typed: bool = False) -> Iterator[Row]:
    count = 0
    for line, cells in lines:
        filled = {column: cell.strip() for column, cell in enumerate(cells) if cell.strip()}
        count += len(filled)
        if line > MOST_ROWS or count > _MOST_CELLS:
            raise OverflowError("too many rows or cells")
        if filled:
            yield Row(line, filled, typed)


class _Timed(BytesIO):
    """Size alone doesn't bound the work: a workbook can list one sheet thousands of times."""

    def __init__(self, saved: bytes) -> None:
        super().__init__(saved)
        self._deadline = time.thread_time() + _MOST_SECONDS

    def read(self, size: int | None = -1, /) -> bytes:
        if time.thread_time() > self._deadline:
            raise TimeoutError
        return super().read(size)


def _workbook(saved: bytes) -> list[list[Row]]:
    from openpyxl import load_workbook

    file = _Timed(saved)
    with ZipFile(file) as zipped:
        if sum(part.file_size for part in zipped.infolist()) > MOST_UNZIPPED_BYTES:
            raise OverflowError("too large unzipped")
    values, formulas = (
        load_workbook(file, read_only=True, data_only=data_only, keep_links=False).worksheets
        for data_only in (True, False)
    )
    sheets = []
    for shown, written in zip(values, formulas, strict=True):
        if shown.sheet_state == "visible":
            # The size that a sheet claims can be too small, so ask for more.
            rows = (sheet.iter_rows(1, MOST_ROWS + 1, 1, _MOST_COLUMNS) for sheet in (shown, written))
            lines = (map(_cell_text, *pair) for pair in zip(*rows, strict=True))
            sheets.append(list(_filled(enumerate(lines, 1))))
    return sheets


def _cell_text(shown: "Cell | MergedCell", written: "Cell | MergedCell") -> str:
    """A formula that was never worked out has no value, and stays as it was typed."""
    value = written.value if shown.value is None and shown.data_type != "str" else shown.value
    return "" if value is None else str(value)

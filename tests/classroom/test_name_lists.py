"""Class lists as teachers type them and spreadsheets save them."""

from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from pizzanight.classroom.name_lists import read_names
from pizzanight.classroom.roll import MOST_PUPILS
from pizzanight.classroom.sheets import MOST_ROWS, MOST_UNZIPPED_BYTES
from pizzanight.errors import PizzaNightError
from pizzanight.messages import Message

BOTH = ["Ada Lovelace", "Zoë Turing"]


def refusal(saved: bytes, file_name: str | None = None) -> str:
    with pytest.raises(PizzaNightError) as caught:
        read_names(saved, file_name)
    assert isinstance(caught.value.message, Message)
    return caught.value.message


def workbook(*sheets: list[list[object]]) -> bytes:
    book = Workbook()  # Its own first sheet stays empty.
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file := BytesIO())
    return file.getvalue()


def rezipped(saved: bytes, old: bytes, new: bytes) -> bytes:
    with ZipFile(BytesIO(saved)) as before, ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as after:
        assert any(old in before.read(part) for part in before.namelist())
        for part in before.namelist():
            after.writestr(part, before.read(part).replace(old, new))
    return file.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "  Ada  Lovelace\r\n\r\nZoë\xa0Turing\n",
        "Ada Lovelace, Zoë Turing",
        "Lovelace, Ada; Turing, Zoë",
        "Ada Lovelace,\nZoë Turing",
        "1. Ada Lovelace\n2) Zoë Turing\n3.",
        "1.\tAda Lovelace\n2.\tZoë Turing",
        "1. Lovelace, Ada\n2. Turing, Zoë",
        "• Ada Lovelace\n- Zoë Turing",
        "Class 5B\nAda Lovelace\nZoë Turing\n2 pupils",
        "Name\nLovelace, Ada\nTuring, Zoë",
        "Ada\tLovelace\nZoë\tTuring",
        "7\tAda Lovelace\tada@school.example\tF\tRed\n8\tZoë Turing\tz@school.example\tF\tRed",
        "Lovelace, Ada;5B;87\nTuring, Zoë;5B;91",
        'Id,Pupil\'s name,Parent name\n7,"Lovelace, Ada",Anne\n8,"Turing, Zoë",Sara',
        "sep=|\nLastName|first_name\nLovelace|Ada\nTuring|Zoë",
        "Student,Name,First name\nS1001,Ada Lovelace,Ada\nS1002,Zoë Turing,Zoë",
        "Maple School,,\nPupils:,2,\n,,\n,Name,Mark\n,Ada Lovelace,8\n,,\n,Zoë Turing,9\n,Total,17\n,,8.5",
        'Name,Notes\nAda Lovelace,"one; two\nthree"\nName,Notes\nZoë Turing,',
        "Student,Results\nName,Mark\nAda Lovelace,8\nZoë Turing,9",
        "Apellidos;Nombre;Nota\nLovelace;Ada;8,5\nTuring;Zoë;9,5\nPromedio;;9",
        "NOM;Prénom de l'élève;Né(e) le\nLovelace;Ada;10/12/2015\nTuring;Zoë;23/06/2015",
        "क्रमांक,छात्र का नाम\n१,Ada Lovelace\n२,Zoë Turing\nकुल,2",
        "اسم العائلة\tالاسم الاول\nLovelace\tAda\nTuring\tZoë\nالمجموع\t2",  # noqa: RUF001
    ],
)
def test_every_layout_gives_the_same_names(text: str) -> None:
    assert read_names(text.encode()) == BOTH


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ada, Bo and Cy", ["Ada", "Bo", "Cy"]),
        ("أحمد، ليلى، عمر", ["أحمد", "ليلى", "عمر"]),
        ("García López, Ana\nRuiz Gil, Luis", ["Ana García López", "Luis Ruiz Gil"]),
        ("Primer apellido;Segundo apellido;Nombre\nRuiz;Gil;Luis", ["Luis Ruiz Gil"]),
        ('Name\n"King, Martin, Jr."\nCher', ["Martin King Jr.", "Cher"]),
        ("Ada\tFemale\nBo\tMale", ["Ada", "Bo"]),
        ("Zoe\u0308", ["Zoë"]),
        ("Julia\tChild\nAda\tLovelace", ["Julia Child", "Ada Lovelace"]),
    ],
)
def test_names_of_other_shapes(text: str, names: list[str]) -> None:
    assert read_names(text.encode()) == names


def test_odd_names_stay_as_they_are() -> None:
    names = ["Franz List", "=1+1", "<b>", "A. Smith", "Pupil 1", "Ada 2", 'Bo "B" Li', "Suma", "कुलदीप", "🍕"]
    assert read_names("\n".join(names).encode()) == names


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_encodings(encoding: str) -> None:
    assert read_names("Name,Id\r\nAda Lovelace,1\r\nZoë Turing,2\r\n".encode(encoding), "5b.csv") == BOTH


def test_another_code_page_is_not_read_as_western() -> None:
    assert "save it as UTF-8" in refusal("أحمد\nليلى".encode("cp1256"), "5b.csv")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "no names"),
        ("Name,Id\n", "no names"),
        ("Ada\n\nBo\nADA", "'ADA' on line 4 is in the list twice"),
        ("Ada\nA\u200dda", "on line 2 is in the list twice"),
        ("Ada\n" + "o" * 33, "on line 2 is too long"),
        ("Ada Lovelace, Alan Turing\nGrace Hopper, Bo Li", "line 1 is unclear"),
        ("Ada Lovelace\tAnne Byron\nBo Li\tWei Li", "line 1 is unclear"),
        ("Ada\nBo, Cy\nDi", "line 2 is unclear in 'Bo, Cy'"),
        ("Ada\nName\nBo", "line 2 is unclear"),
        ('Name,Id\n"Ada\nBo",1', "line 3 is unclear"),
        ("Name,Name\nAda,Bo", "line 1 is unclear"),
        ("Schüler,Punkte\nAda,8\nBo,9", "line 1 is unclear"),
        ("Name,Email\nAda,a@school.example\n,b@school.example", "line 3 is unclear"),
        ("Ada\nbo@school.example", "line 2 is unclear"),
        ("Name,Id\n???? ???,1", "line 2 is unclear"),
        ('Name,Notes\nAda,"late\nBo,', "can't be read"),
        ("Ada\n" * (MOST_ROWS + 1), "can't be read"),
    ],
    ids=lambda text: text[:30],
)
def test_refusals(text: str, said: str) -> None:
    assert said in refusal(text.encode())


def test_the_largest_class() -> None:
    names = [f"Pupil {number}" for number in range(MOST_PUPILS + 1)]
    assert read_names("\n".join(names[1:]).encode()) == names[1:]
    assert f"more than {MOST_PUPILS} names" in refusal("\n".join(names).encode())


@given(st.lists(st.sampled_from([*',;\t\n\n" -1', "Ada", "Bo", "Cy", "Name", "1. ", "Total", "Class 5"])))
def test_its_own_output_is_read_the_same(pieces: list[str]) -> None:
    try:
        names = read_names("".join(pieces).encode())
    except PizzaNightError:
        return
    assert read_names("\n".join(names).encode()) == names


def test_a_workbook_with_a_title_and_notes() -> None:
    pupils: list[list[object]] = [
        ["Class 5B"],
        [],
        [None, "Born", "Surname", "First name"],
        [None, date(2015, 12, 10), "Lovelace", "Ada"],
        [None, date(2015, 6, 23), "Turing", "Zoë"],
        [None, "Total", "=COUNTA(C4:C5)"],
    ]
    assert read_names(workbook([["Ask the office"]], pupils), "5b.xlsx") == BOTH


def test_a_formula_gives_what_excel_showed_or_else_its_text() -> None:
    saved = workbook([["Ada"], ["=1+1"]])
    assert read_names(saved) == ["Ada", "=1+1"]
    typed = b"><f>1+1</f><v />"
    assert read_names(rezipped(saved, typed, b' t="str"><f>1+1</f><v>Bo</v>')) == ["Ada", "Bo"]
    assert read_names(rezipped(saved, typed, b' t="str"><f>1+1</f><v />')) == ["Ada"]


def test_workbooks_that_are_refused() -> None:
    one = workbook([["Name"], ["Ada"]])
    for saved in (
        workbook([["Name"], ["Ada"]], [["Name"], ["Bo"]]),
        one[:-100],
        rezipped(one, b"<sheetData>", b"<sheetData>" + b" " * MOST_UNZIPPED_BYTES),
        rezipped(one, b'<row r="2"', b'<row r="1000000"'),
        rezipped(one, b"<worksheet ", b'<!DOCTYPE a [<!ENTITY b "c">]><worksheet '),
    ):
        assert refusal(saved, "5b.xlsx").startswith("'5b.xlsx' can't be read as one class list")

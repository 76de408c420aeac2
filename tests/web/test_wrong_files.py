"""Every form takes the same house rules, and says in a sentence why it does not take a file."""

import re
from html import unescape

import httpx
import pytest

from pizzanight.house_rules import LARGEST_FILE
from pizzanight.web.limits import Limits
from tests.support.live import live_server

FORMS = {
    "/games/slice/print.pdf": ("rules", "print-problem"),
    "/games/slice/tabletop.zip": ("rules", "print-problem"),
    "/games/slice/design.md": ("rules", "print-problem"),
    "/lab?game=slice": ("file", "lab-file-problem"),
}
LONGEST = b"slots = 6\n".ljust(LARGEST_FILE, b"#")
WRONG = {
    "a PDF": (b"%PDF-1.7\n%\xe2\xe3\n", "looks like a PDF"),
    "a photo": (b"\xff\xd8\xff\xe0\0\x10JFIF", "looks like a picture"),
    "rich text": (rb"{\rtf1 slots = 6}", "word processor"),
    "a record": (b'{"format":"pizzanight-record","version":1}', "is the record of a game"),
    "empty": (b"", "holds no house rules"),
    "a byte too long": (LONGEST + b"#", "the limit is 200 kB"),
    "a video": (bytes(2**21), "the limit is 200 kB"),
    "read to its end": (LONGEST[:-11] + b"\npizzas = 9", "Line 3 of 'mine': pizzas must be"),
}


@pytest.fixture(scope="module")
def visitor(url):
    with httpx.Client(base_url=url, trust_env=False, timeout=30) as visitor:
        yield visitor


def new_table(visitor):
    return visitor.post("/tables", data={"game": "slice"}).headers["location"]


@pytest.mark.parametrize("kind", WRONG)
def test_the_sentence_stands_beside_the_form(visitor, kind):
    saved, cause = WRONG[kind]
    for path, (field, place) in FORMS.items():
        answer = visitor.post(path, files={field: ("mine", saved)})
        assert answer.status_code == (413 if "200 kB" in cause else 400)
        assert cause in unescape(re.search(f'id="{place}" role="alert">(.*)</p>', answer.text)[1])
    answer = visitor.post(f"{new_table(visitor)}/read-rules?file=mine", content=saved)
    assert cause in answer.json()["problem"]
    assert cause in unescape(
        visitor.post("/tables", data={"game": "slice"}, files={"rules": ("mine", saved)}).text
    )


def test_the_print_form_keeps_its_choices(visitor):
    choices = {"paper": "letter", "sets": "3", "ink": "on"}
    page = visitor.post("/games/slice/print.pdf", data=choices, files={"rules": ("mine", b"slots = 7")}).text
    for kept in ('value="letter" selected', 'name="sets" value="3"', 'name="ink" checked'):
        assert kept in page
    assert 'name="backs" checked' not in page


def test_the_longest_file_makes_a_table_and_reading_one_changes_none(visitor):
    table = visitor.post("/tables", data={"game": "slice", "rules": LONGEST.decode()}).headers["location"]
    assert visitor.post(f"{table}/read-rules", content=b"pizzas = 1").json() == {"settings": {"pizzas": 1}}
    assert visitor.get(f"{table}/rules.toml").text.endswith('"slice"\nslots = 6\n')
    foreign = {"Origin": "http://127.0.0.1:1"}
    assert visitor.post(f"{table}/read-rules", content=b"pizzas = 1", headers=foreign).status_code == 403


def test_a_long_file_uses_up_more_of_the_ration(tmp_path):
    with (
        live_server(tmp_path, limits=Limits(commands_per_address=22)) as url,
        httpx.Client(base_url=url, trust_env=False) as visitor,
    ):
        path = f"{new_table(visitor)}/read-rules"
        assert "settings" in visitor.post(path, content=LONGEST).json()
        assert "asking for a lot" in visitor.post(path, content=LONGEST).json()["problem"]

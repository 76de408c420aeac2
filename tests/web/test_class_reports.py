"""Who may see what of a class's answers."""

import csv

import httpx
import pytest

from pizzanight.classroom.skills import Skill
from pizzanight.web.devices import COOKIE, device_of
from pizzanight.web.limits import Limits
from tests.support.live import live_server
from tests.support.pdfs import pages_of
from tests.support.reported_class import roll_of, store_class, tries

CODE, EMPTY, IN_LESSON_3 = "BCDFG", "BCDFH", "BCDFJ"
TEACHER, SHARED, NEW_DEVICE, GONE, STRANGER = (letter * 43 for letter in "tsngx")
TEACHERS_OWN = ("report", "report.csv", "practice.pdf")


def fill(folder):
    """Lesson 2 had no sums, and lesson 4 has none yet."""
    roll = roll_of(["Ada", "<i>Bo", "Cyrus", "Dara"], 4, teachers=[device_of(TEACHER)])
    for pupil, token in zip(roll.pupils, (SHARED, SHARED, NEW_DEVICE, GONE), strict=True):
        pupil.device, pupil.joined = device_of(token), token != GONE
    answers = tries(4, 16) + tries(19, 1, lesson=3) + tries(1, 5, Skill.TAKE_CROSSING, pupil=2, lesson=3)
    answers += tries(0, 7, Skill.ADD_CROSSING, pupil=3) + tries(0, 2, Skill.ADD_BEYOND, pupil=4, lesson=3)
    store_class(folder, CODE, roll, answers)
    roll.lesson.number = 3
    store_class(folder, IN_LESSON_3, roll, answers)
    store_class(folder, EMPTY, roll_of([], teachers=roll.teachers), [])


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    fill(folder := tmp_path_factory.mktemp("server"))
    with live_server(folder) as url:
        yield url


def get(url, path, token=TEACHER, code=CODE):
    headers = {"Cookie": f"{COOKIE}={token}"} if token else {}
    return httpx.get(f"{url}/c/{code}/{path}", headers=headers, timeout=60)


@pytest.mark.parametrize("path", TEACHERS_OWN)
def test_only_the_teacher_gets_the_report(url, path):
    assert [get(url, path, token).status_code for token in (None, STRANGER, SHARED)] == [403] * 3
    assert get(url, path, code="ZZZZZ").status_code == 404
    for lesson in ("0", "5", "-1", "x", "9" * 5000):
        assert get(url, f"{path}?lesson={lesson}").status_code == 404


def test_the_page_shows_the_latest_lesson_that_has_sums(url):
    page = get(url, "report")
    assert page.headers["Cache-Control"] == "no-store"
    assert "&lt;i&gt;Bo needs help with taking away across ten." in page.text
    assert "<i>" not in page.text
    assert "Better than in lesson 1" in page.text
    assert page.text.count(f'href="/records/game-{CODE}"') == 1
    assert "No sums yet" in get(url, "report?lesson=2").text
    assert "3 pupils need help" in get(url, "report?lesson=all").text


@pytest.mark.parametrize(
    ("lesson", "counts"),
    [
        ("", ["2 3 6 1", "1 3 20 19", "4 3 2 0"]),
        ("1", ["1 1 20 4", "3 1 7 0"]),
        ("2", []),
        ("all", ["2 3 6 1", "1 1 20 4", "1 3 20 19", "3 1 7 0", "4 3 2 0"]),
    ],
)
def test_the_spreadsheet_has_the_exact_counts(url, lesson, counts):
    saved = get(url, f"report.csv?lesson={lesson}")
    assert saved.headers["Cache-Control"] == "no-store"
    columns = ("Pupil number", "Lesson", "Sums tried", "Right first time")
    rows = csv.DictReader(saved.text.splitlines(), dialect="excel-tab")
    assert [" ".join(row[column] for column in columns) for row in rows] == counts


def test_the_spreadsheet_is_in_the_readers_language(url):
    assert get(url, "report.csv?lang=es").text.split("\t")[1] == "Nombre"


def test_the_practice_sheets_come_from_the_missed_sums(url):
    saved = get(url, "practice.pdf?paper=letter")
    assert saved.headers["Cache-Control"] == "no-store"
    bo, *others = pages_of(saved.content)
    assert (len(others), round(bo.size[0])) == (4, 216)
    assert "13 − 5 =" in bo.text
    assert get(url, "practice.pdf?paper=a5").status_code == 400


def test_an_empty_class_says_so(url):
    assert "No sums yet" in get(url, "report", code=EMPTY).text
    assert "no pupils yet" in get(url, "practice.pdf", code=EMPTY).text


def test_a_device_sees_only_the_sums_of_its_own_pupils(url):
    page = get(url, "my-sums", SHARED, IN_LESSON_3)
    assert page.headers["Cache-Control"] == "no-store"
    for words in ("You tried 20 sums!", "You got 19 right", "&lt;i&gt;Bo", "13 − 5 = 8"):
        assert words in page.text
    for words in ("Cyrus", "Dara", "8 + 5", "12 + 4"):
        assert words not in page.text


def test_taking_a_name_shows_nothing_from_before(url):
    page = get(url, "my-sums", NEW_DEVICE, IN_LESSON_3).text
    assert "Cyrus" in page
    assert "No sums yet" in page


@pytest.mark.parametrize("token", [None, STRANGER, GONE, TEACHER])
def test_a_device_that_has_not_joined_sees_nobody(url, token):
    page = get(url, "my-sums", token, IN_LESSON_3)
    assert (page.status_code, page.text.strip()) == (200, "")


def test_reports_are_rationed(tmp_path):
    fill(tmp_path)
    with live_server(tmp_path, limits=Limits(commands_per_address=2)) as url:
        assert [get(url, "report.csv").status_code for _ in range(3)] == [200, 200, 429]

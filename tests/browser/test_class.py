"""A lesson from its creation to its CSV, with a teacher, a projector and five pupils."""

import csv
from collections import Counter
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.test_all_or_nothing_party import QUESTION
from tests.support.axe import violations
from tests.support.languages import TOUR_LANGUAGE, english_left
from tests.support.layout import IN_TRANSLATION, layout_faults
from tests.support.live import live_server, wait_calmly
from tests.support.pages import PHONE, button, scrolls
from tests.support.sockets import InClass, new_class

CHROMEBOOK = {"width": 1366, "height": 657}
PLAYABLE = '.board-host:not([inert]) .to-play .held [aria-disabled="false"]'
ON_THE_LIST = ("Ada Lovelace", "Zoë Müller", "Bo Diop")
LIST = "Year 3;;\r\nSurname;First name;Born\r\nLovelace;Ada;2019\r\nMüller;Zoë;2019\r\nDiop;Bo;2018\r\n"


@pytest.fixture
def url(tmp_path, made_up_language):
    with live_server(tmp_path) as url:
        yield url


def type_name(page, name):
    button(page, "My name isn't here").click()
    page.locator("#own-name").fill(name)
    page.keyboard.press("Enter")


def take_turn(page, tried, slipping):
    """Whoever is `slipping` is out by one at first. Counts each sum under its pupil's name."""
    if not page.locator(PLAYABLE).count():
        return
    board, name = page.locator("all-or-nothing-board"), page.locator(".me bdi").inner_text()
    position = board.get_attribute("data-position")
    page.locator(PLAYABLE).first.click()
    if page.locator(".keypad").is_visible():
        before, sign, change = QUESTION.search(page.locator(".question").text_content()).groups()
        right = int(before) + int(change) * (1 if sign == "+" else -1)
        page.keyboard.type(f"{right + 1}\n{right}\n" if name == slipping else f"{right}\n")
        tried[name] += 1
    expect(board).not_to_have_attribute("data-position", position)


def test_a_lesson_from_creation_to_csv(url, new_device):
    device = partial(new_device, reduced_motion="reduce")
    teacher, faults = device(CHROMEBOOK), []
    teacher.goto(url)
    teacher.get_by_role("link", name="Teach a class").click()
    button(teacher, "Make a class").click()
    with teacher.context.expect_page() as opened:
        teacher.get_by_role("link", name="Show on the projector").click()
    projector, code = opened.value, teacher.url.split("/")[-2]
    button(teacher, "Class list").click()
    upload = {"name": "3.csv", "mimeType": "text/csv", "buffer": LIST.encode("cp1252")}
    teacher.locator("#list-file").set_input_files(upload)
    button(teacher, "Add 3 names").click()

    ada, zoe, pair = device(CHROMEBOOK), device(PHONE), device(CHROMEBOOK)
    abroad = device(PHONE, language=TOUR_LANGUAGE)
    pupils = [ada, zoe, pair, abroad]

    def look(stop):
        found = violations(abroad) + layout_faults(abroad, conditions=IN_TRANSLATION)
        faults.extend(
            f"{stop}: {fault}" for fault in found + english_left(abroad, names={code, *ON_THE_LIST})
        )

    for page in pupils:
        page.goto(url)
        page.locator("#code").fill(code.lower())
        page.keyboard.press("Enter")
        expect(page.locator("#free-names li")).to_have_count(3)
    button(ada, "Ada Lovelace").click()
    expect(button(abroad, "Ada Lovelace")).to_be_disabled()
    type_name(abroad, "ada lovelace")
    expect(abroad.locator("#name-problem")).not_to_be_empty()
    look("a name in use")
    abroad.locator("#own-name").fill("=1+1")
    abroad.keyboard.press("Enter")
    button(pair, "Bo Diop").click()
    button(pair, "Share this device").click()
    type_name(pair, "Cy")
    expect(pair.locator("#own-chefs li")).to_have_count(2)
    button(zoe, "Zoë Müller").click()
    expect(projector.locator("#names li")).to_have_count(5)
    look("waiting")

    teacher.get_by_label("Level", exact=True).first.select_option("24")
    button(teacher, "How we'll play").click()
    teacher.get_by_role("switch", name="Open hands").check()
    teacher.get_by_role("switch", name="Hints").check()
    teacher.keyboard.press("Escape")
    button(teacher, "Timer").click()
    button(teacher, "20 minutes").click()
    button(teacher, "Start").click()
    for page in pupils:
        expect(page.locator(".me bdi")).to_be_visible()
    assert not scrolls(ada)
    expect(ada.locator(".stub")).to_contain_text("of 3")
    look("playing")

    tried = Counter()

    def play_until(condition, players=pupils):
        wait_calmly(lambda: [take_turn(page, tried, "Ada Lovelace") for page in players] and condition(), 120)

    play_until(lambda: ada.locator(PLAYABLE).count(), players=pupils[1:])
    button(ada, "Hint").click()
    expect(ada.locator(".hint-button .why")).to_have_text("Try this card.")
    button(teacher, "Eyes on me").click()
    for page in pupils:
        expect(page.locator("#eyes-on-me")).to_be_visible()
    for _ in range(3):
        ada.keyboard.press("Escape")
    expect(ada.locator("#eyes-on-me")).to_be_visible()
    look("eyes on me")
    button(teacher, "Eyes on me").click()
    for page in pupils:
        expect(page.locator("#eyes-on-me")).to_be_hidden()
    play_until(lambda: tried["Ada Lovelace"] >= 5 and len(tried) == 5)

    button(teacher, "Finish").click()
    teacher.locator("#question-yes").click()
    expect(projector.locator("#talk li")).to_have_count(3)
    expect(button(abroad, "My sums")).to_be_visible()
    look("finished")
    for page in (abroad, ada):
        button(page, "My sums").click()
        expect(page.locator("#own-sums")).to_be_visible()
    look("my sums")
    expect(ada.locator("#own-sums")).to_contain_text(f"You tried {tried['Ada Lovelace']} sums")

    teacher.goto(teacher.get_by_role("link", name="Report").first.evaluate("link => link.href"))
    expect(teacher.locator(".headline")).to_contain_text("Ada Lovelace needs help with")
    with teacher.expect_download() as saved:
        teacher.get_by_role("link", name="CSV").click()
    rows = list(csv.DictReader(saved.value.path().read_text("utf-16").splitlines(), dialect="excel-tab"))
    totals = {column: Counter() for column in ("Sums tried", "Right first time", "Out by one")}
    for row in rows:
        assert int(row["Typical time (ms)"]) >= 0
        for column, by_name in totals.items():
            by_name[row["Name"]] += int(row[column])
    tried["'=1+1"] = tried.pop("=1+1")
    missed = Counter({"Ada Lovelace": tried["Ada Lovelace"]})
    assert totals == {"Sums tried": tried, "Right first time": tried - missed, "Out by one": missed}
    assert faults == []

    teacher.goto(f"{url}/c/{code}/teacher")
    button(teacher, "Menu").click()
    button(teacher, "Delete the class").click()
    teacher.locator("#question-yes").click()
    expect(button(teacher, "Make a class")).to_be_visible()
    expect(zoe.locator("#turned-away-why")).to_have_text("This class has been deleted.")


def test_a_pupil_with_a_lower_level_is_asked_only_the_sums_within_it(url, new_device):
    code, teacher = new_class(url)
    page, classmate = new_device(reduced_motion="reduce"), InClass(url, code)
    classmate.join("Bo")
    page.goto(f"{url}/c/{code}")
    page.locator("#own-name").fill("Ada")
    page.keyboard.press("Enter")
    expect(page.locator("#waiting")).to_be_visible()
    teacher.send("set-plan", plan={"level": 24})
    teacher.send("vary-pupil", pupil=2, differences={"level": 6})
    teacher.send("set-phase", phase="playing")
    asked = {}
    while len(set(asked.values())) < 2:
        position = classmate.expect("position")
        [seen] = position["seat_views"]
        if seen["legal"]:
            classmate.move(position, seen["legal"][0])
        elif seen["view"]["turn"] is not None:
            tried = Counter()
            page.locator(PLAYABLE).first.wait_for()
            take_turn(page, tried, slipping=None)
            position = classmate.expect("position", lambda news: news["effects"])
            played = position["effects"][0]
            if played.get("before") != played.get("after"):
                asked[max(played["before"], played["after"])] = bool(tried)
            if legal := position["seat_views"][0]["legal"]:
                classmate.move(position, legal[0])
    assert asked == {largest: largest <= 6 for largest in asked}
    assert seen["view"]["target"] == 24

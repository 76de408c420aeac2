"""The teacher's page and the projector fit a Chromebook and a phone, pass axe, and leave no English."""

import json
from contextlib import ExitStack, suppress
from functools import partial
from threading import Thread

import pytest
from playwright.sync_api import expect
from websockets import ConnectionClosed
from websockets.sync.client import connect

from pizzanight.web.devices import COOKIE, new_token
from pizzanight.web.site import Addresses
from tests.support.axe import violations
from tests.support.languages import TOUR_LANGUAGE, english_left, said
from tests.support.layout import IN_TRANSLATION, layout_faults
from tests.support.live import live_server
from tests.support.pages import button
from tests.support.tours import LONG_NAMES, dialog

CHROMEBOOK = {"width": 1366, "height": 657}
CLASS_NAME = "Year 3 Sunflowers"
PUPILS = [*LONG_NAMES, "ليلى", *(f"Ada {number}" for number in range(5, 61))]
ABSENT = ["Bo", "Cy"]
SCROLLS = "box => box.scrollHeight > box.clientHeight"


@pytest.fixture(scope="module")
def url(tmp_path_factory, made_up_language):
    addresses = Addresses(home_network=("http://198.51.100.107:8000",))
    with live_server(tmp_path_factory.mktemp("class-layout"), addresses=addresses) as url:
        yield url


@pytest.fixture
def join(url):
    """Pupils join a class, and then only answer its pings."""

    def stay(socket):
        with suppress(ConnectionClosed):
            for notice in map(json.loads, socket):
                if notice["type"] == "ping":
                    socket.send(json.dumps({"type": "pong", "ping": notice["ping"]}))

    def join(code, names):
        for name in names:
            address = f"{url.replace('http', 'ws', 1)}/c/{code}/socket"
            cookie = {"Cookie": f"{COOKIE}={new_token()}"}
            socket = sockets.enter_context(connect(address, additional_headers=cookie, ping_interval=None))
            socket.send(json.dumps({"type": "join", "name": name}))
            Thread(target=stay, args=(socket,), daemon=True).start()

    with ExitStack() as sockets:
        yield join


def a_lesson(device, url, join):
    teacher, projector = device(), device()
    teacher.goto(f"{url}/class")
    teacher.locator("#class-name").fill(CLASS_NAME)
    button(teacher, "Make a class").click()
    expect(teacher.locator("#nobody")).to_be_visible()
    code = teacher.url.split("/")[-2]
    yield "an empty class", teacher
    projector.goto(f"{url}/c/{code}/teacher")
    expect(projector.locator("#not-the-teacher")).to_be_visible()
    yield "not the teacher", projector
    projector.goto(f"{url}/c/{code}/screen")

    button(teacher, "Class list").click()
    teacher.locator("#list-names").fill("\n".join(ABSENT))
    yield "the class list", teacher
    teacher.locator("#add-names").click()
    expect(teacher.locator("#absent li")).to_have_count(len(ABSENT))
    join(code, PUPILS[:35])
    expect(teacher.locator("#unseated li")).to_have_count(35)
    button(teacher, "Timer").click()
    yield "the timer", teacher
    teacher.locator('[data-minutes="20"]').click()
    button(teacher, "Start").click()
    expect(teacher.locator(".score")).to_have_count(35)
    assert not teacher.locator("#classroom").evaluate(SCROLLS)
    yield "playing, on the projector", projector
    in_english = device(language="en", storage_state=teacher.context.storage_state())
    in_english.goto(teacher.url)
    expect(in_english.locator(".score")).to_have_count(35)
    assert not in_english.locator("#classroom").evaluate(SCROLLS)
    yield "playing, in English", in_english
    in_english.close()
    button(teacher, "Eyes on me").click()
    expect(projector.locator(".hush")).to_be_visible()
    yield "eyes on me", teacher
    yield "eyes on me, on the projector", projector

    button(teacher, "How we'll play").click()
    yield from dialog(teacher, "the plan")
    teacher.get_by_label(said(teacher, "Settings for {name}", name=LONG_NAMES[1])).click()
    yield from dialog(teacher, "a pupil")
    button(teacher, "Menu").click()
    yield "the menu", teacher
    button(teacher, "Private link").click()
    button(teacher, "Get a link").click()
    expect(button(teacher, "Show the link")).to_be_visible()
    expect(teacher.locator("#link-field")).to_have_value("")
    expect(teacher.locator("#link-qr")).to_be_empty()
    yield from dialog(teacher, "the private link")

    button(teacher, "Finish").click()
    teacher.locator("#question-yes").click()
    expect(projector.locator("#talk")).not_to_be_empty()
    yield "finished", teacher
    yield "finished, on the projector", projector
    button(teacher, "New lesson").click()
    teacher.locator("#question-yes").click()
    expect(button(teacher, "Start")).to_be_visible()
    teacher.goto(f"{url}/class")
    yield "your classes", teacher
    join(code, PUPILS[35:])
    expect(projector.locator("#names li")).to_have_count(60)
    assert not projector.locator("#seating").evaluate(SCROLLS)
    yield "sixty names", projector


def test_a_lesson_fits_passes_axe_and_leaves_no_english(new_device, url, join):
    """One lesson is all that CI has time for, so it is in the longer language."""
    device = partial(new_device, CHROMEBOOK, language=TOUR_LANGUAGE, reduced_motion="reduce")
    faults, names = [], {CLASS_NAME}
    for stop, page in a_lesson(device, url, join):
        names.add(page.url.split("/")[-2])  # The class's code.
        found = violations(page) + layout_faults(page, conditions=IN_TRANSLATION)
        if page.language != "en":
            found += english_left(page, names=names)
        faults += [f"{stop}: {fault}" for fault in found]
    assert faults == []

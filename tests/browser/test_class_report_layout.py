"""A class's report and a pupil's own page: on a projector, a phone and paper."""

import pytest

from pizzanight.web.devices import COOKIE, device_of
from tests.support.axe import violations
from tests.support.languages import TOUR_LANGUAGE
from tests.support.layout import faults_in_translation, layout_faults
from tests.support.live import live_server
from tests.support.pages import LAPTOP, PHONE
from tests.support.pdfs import Placed, pages_of
from tests.support.reported_class import NAMES, lifelike_answers, roll_of, store_class

SMALL, LARGE, TOKEN = "BCDFG", "BCDFH", "t" * 43


@pytest.fixture(scope="module")
def url(tmp_path_factory, made_up_language):
    """Checks take time for each row, so only paper gets the whole class."""
    folder = tmp_path_factory.mktemp("server")
    for code, names in ((SMALL, NAMES[:7]), (LARGE, NAMES)):
        roll = roll_of(names, 3, teachers=[device_of(TOKEN)])
        store_class(folder, code, roll, lifelike_answers(roll))
    with live_server(folder) as url:
        yield url


@pytest.fixture
def device(new_device, url):
    def open_page(*args, **options):
        page = new_device(*args, **options)
        page.context.add_cookies([{"name": COOKIE, "value": TOKEN, "url": url}])
        return page

    return open_page


def tour(page, url):
    page.goto(f"{url}/c/{SMALL}/report")
    page.get_by_role("button", name="Ada").click()
    page.locator(f'a[href="/records/game-{SMALL}"]').wait_for()
    page.evaluate("scrollTo(0, 0)")
    yield "report", page


@pytest.mark.parametrize(
    ("scheme", "screen", "condition"), [("light", LAPTOP, "projector"), ("dark", PHONE, "phone")]
)
def test_it_fits_and_axe_finds_nothing(device, url, scheme, screen, condition):
    for stop, page in tour(device(screen, color_scheme=scheme), url):
        assert violations(page) + layout_faults(page, conditions=[condition]) == [], stop


def test_a_longer_language_fits_and_leaves_no_english(device, url):
    stops = tour(device(language=TOUR_LANGUAGE), url)
    assert faults_in_translation(stops, names=[*NAMES, "CSV"]) == []


def test_it_prints_every_pupil_black_on_white_with_local_times(device, url):
    page = device(color_scheme="dark", timezone_id="Asia/Tokyo")
    page.goto(f"{url}/c/{LARGE}/report")
    page.get_by_role("button", name="Ada").click()
    pages = pages_of(page.pdf(format="A4", print_background=True))
    text = " ".join(sheet.text for sheet in pages)
    assert len(pages) == 2
    assert [name for name in NAMES if name[:10] not in text] == []
    assert "12 October 2026 at 23:13" in text
    assert "Replay" not in text
    for sheet in pages:
        assert all(Placed(0, 0, *sheet.size).holds(run, margin=11) for run in sheet.runs())
        pixels = sheet.pixels().astype(int)
        assert pixels.mean() > 230
        assert (pixels.max(axis=2) - pixels.min(axis=2)).max() < 8

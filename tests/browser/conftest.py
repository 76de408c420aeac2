"""Real browsers. Any console error or uncaught exception in a page fails its test."""

import pytest
from playwright.sync_api import expect

from tests.support.chromium import launcher
from tests.support.languages import offering
from tests.support.made_up_language import write_catalogue
from tests.support.pages import PHONE
from tests.support.static_memory import static_files_remembered

expect.set_options(timeout=30_000)  # As long as Playwright waits for a click: CI machines can be busy.


@pytest.fixture(scope="package", autouse=True)
def remembered_static_files():
    with static_files_remembered():
        yield


@pytest.fixture(scope="package")
def launch():
    """Not for the session, because `asyncio.run` fails in a thread where Playwright is running."""
    with launcher() as launch:
        yield launch


@pytest.fixture(scope="package")
def browser(launch):
    with launch() as chromium:
        yield chromium


@pytest.fixture(scope="module")
def other_browser(launch):
    with launch() as chromium:
        yield chromium


@pytest.fixture(scope="session")
def made_up_folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    write_catalogue(folder)
    return folder


@pytest.fixture(scope="module")
def made_up_language(made_up_folder):
    """This file's servers offer it too."""
    with offering(made_up_folder):
        yield


@pytest.fixture
def console_errors():
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_device(browser, console_errors):
    """Opens a page that shares no cookies or storage with any other."""
    contexts = []

    def open_page(viewport=PHONE, browser=browser, language=None, **options):
        if language:
            options["locale"] = language
        contexts.append(browser.new_context(viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.language = language or "en"
        page.on("console", lambda message: message.type == "error" and console_errors.append(message.text))
        page.on("pageerror", lambda error: console_errors.append(str(error)))
        return page

    yield open_page
    for context in contexts:
        context.close()

"""Here `url` is a pocket edition on a plain file server, and `new_device` opens it.

The files here share one build, and one phone that has the site.
"""

import pytest

from pizzanight.pocket import papers
from pizzanight.pocket.site import gather
from pizzanight.printing.pdf import make_pdf
from tests.support.languages import offering
from tests.support.live import wait_calmly
from tests.support.pages import PHONE, devtools_of
from tests.support.pocket import STRICT, FramedPage, build, hurried, precompiled, watched_tab
from tests.support.static_host import static_host
from tests.support.tours import WORKER_MS


@pytest.fixture(scope="session")
def folders(made_up_folder):
    """Of the 24 PDFs, only the one that a test downloads is typeset."""

    def typeset(game, rules, choices, language):
        wanted = (game.id, language.code, choices.paper) == ("slice", "es", "a4")
        return make_pdf(game, rules, choices, language) if wanted else b""

    with offering(made_up_folder), pytest.MonkeyPatch.context() as patch:
        patch.setattr(papers, "make_pdf", typeset)
        return hurried(gather(say=print))


@pytest.fixture(scope="package")
def hosting(tmp_path_factory, made_up_folder):
    def host_of(folders):
        with offering(made_up_folder):
            return static_host(build(tmp_path_factory.mktemp("site"), folders), headers=STRICT)

    return host_of


@pytest.fixture(scope="package")
def shared_host(hosting, folders):
    with hosting(folders) as host:
        yield host


@pytest.fixture(scope="module")
def host(shared_host, made_up_language):
    return shared_host


@pytest.fixture(scope="module")
def url(host):
    return host.url


@pytest.fixture(scope="package")
def warm_phone(browser, shared_host):
    """It has the site already, since a first visit takes several seconds."""
    url = shared_host.url
    with browser.new_context(viewport=PHONE, has_touch=True) as context:
        page = FramedPage(context.new_page(), url)
        page.goto(url)
        page.wait_until_kept()
        wait_calmly(page.has_compiled_copy, seconds=90)
        page.close()
        yield context


@pytest.fixture(scope="package")
def quick_folders(folders, warm_phone, shared_host):
    """For a first visit that is not about compiling: its Python starts as quickly as on a second."""
    with warm_phone.new_page() as tab:
        page = FramedPage(tab, shared_host.url)
        page.goto(shared_host.url)
        return precompiled(folders, page)


@pytest.fixture(scope="package")
def quick_url(hosting, quick_folders):
    with hosting(quick_folders) as host:
        yield host.url


@pytest.fixture
def new_tab(console_errors):
    """Opens one in a context. A call to any other host fails the test."""
    tabs = []

    def open_tab(context, site):
        tabs.append(page := watched_tab(context, site, console_errors))
        return page

    yield open_tab
    for tab in tabs:
        tab.close()


@pytest.fixture
def first_visit(browser, new_tab):
    """Opens a tab on a device that has never seen the site."""
    contexts = []

    def open_page(site, **options):
        contexts.append(browser.new_context(viewport=PHONE, reduced_motion="reduce", **options))
        contexts[-1].set_default_timeout(WORKER_MS)  # Its first step waits for a download and for Python.
        return new_tab(contexts[-1], site)

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def new_device(warm_phone, new_tab, url):
    """The first page of a test finds no games and no settings. Any other is another tab beside it."""

    def open_page(viewport=PHONE, language="en", reduced_motion="no-preference"):
        page = new_tab(warm_phone, url)
        if len(warm_phone.pages) == 1:
            page.clear_storage()
        page.language = language or "en"
        if page.language != "en":
            devtools_of(page).send("Emulation.setLocaleOverride", {"locale": language})
        page.set_viewport_size(viewport)
        page.emulate_media(reduced_motion=reduced_motion)
        return page

    return open_page

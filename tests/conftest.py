import gc
import signal
from functools import cache
from pathlib import Path

import pytest
from httpx._transports import default as httpx_transports
from hypothesis import settings
from xdist.scheduler import LoadFileScheduling

from tests.support.live import live_server
from tests.support.postgres import postgres_server

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile("seeded", derandomize=True, deadline=None)
settings.load_profile("seeded")

# Each `httpx.get` would otherwise read every root certificate again, which costs more than the request.
httpx_transports.create_ssl_context = cache(httpx_transports.create_ssl_context)

# A run in the background inherits an ignored Ctrl-C, and would pass that on to the commands that tests stop.
if signal.getsignal(signal.SIGINT) is signal.SIG_IGN:
    signal.signal(signal.SIGINT, signal.default_int_handler)

BROWSER_TESTS = Path(__file__).parent / "browser"
POCKET = "tests/browser/pocket/"
POCKET_ENGINES = f"{POCKET}test_pocket_engines.py"


class Folder(pytest.Package):
    """Its files can share fixtures of `scope="package"`, though it has no `__init__.py`."""

    def setup(self):
        pass


def pytest_collect_directory(path, parent):
    return Folder.from_parent(parent, path=path) if path.is_relative_to(BROWSER_TESTS) else None


class ByFile(LoadFileScheduling):
    """But the pocket edition's files go to one process together, as they share a build and a first visit."""

    def _split_scope(self, nodeid):
        together = nodeid.startswith(POCKET) and not nodeid.startswith(POCKET_ENGINES)
        return POCKET if together else super()._split_scope(nodeid)


def pytest_xdist_make_scheduler(config, log):
    return ByFile(config, log) if config.getvalue("dist") == "loadfile" else None


def pytest_collection_modifyitems(items):
    """Beside two Chromiums, WebKit takes twice as long over the pocket edition. So it follows them."""
    items.sort(key=lambda item: (not item.nodeid.startswith("tests/browser/"), POCKET_ENGINES in item.nodeid))


def pytest_collection_finish():
    """What has been imported and collected lives for good, so the collector need not look at it again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """A server that a file's tests share. A file that needs another kind defines its own `url`."""
    with live_server(tmp_path_factory.mktemp("server")) as url:
        yield url


@pytest.fixture(scope="module")
def postgres():
    with postgres_server() as server:
        yield server


@pytest.fixture
def database(postgres):
    """The URL of an empty PostgreSQL database."""
    return postgres.new_database()

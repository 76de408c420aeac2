import pytest
from hypothesis import settings

from tests.support.live import live_server
from tests.support.postgres import postgres_server

# The same examples on every run, and no verdict that depends on how busy the machine is.
settings.register_profile("seeded", derandomize=True, deadline=None)
settings.load_profile("seeded")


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

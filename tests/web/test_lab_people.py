"""The Lab's page for people keeps to the Lab's switch and limits."""

from html import unescape

import httpx
import pytest

from pizzanight.web.jobs import runner
from pizzanight.web.limits import Limits
from tests.support.live import live_server
from tests.support.process import server_process


def bring(url, *files, **options):
    return httpx.post(f"{url}/lab/people", files=[("records", file) for file in files], timeout=90, **options)


@pytest.mark.parametrize(
    ("files", "status", "cause"),
    [
        ([("night/.DS_Store", b"")], 400, "Choose some records first"),
        ([("a", b"")] * 502, 400, "choose up to 500"),
        ([("a", bytes(2**23))], 413, "the limit is 8 MB"),
    ],
)
def test_an_upload_is_refused_beside_its_form(url, files, status, cause):
    answer = bring(url, *files)
    assert (answer.status_code, cause in answer.text, "Study these" in answer.text) == (status, True, True)


def test_another_site_cannot_start_a_study(url):
    assert bring(url, ("a", b""), headers={"Origin": "https://elsewhere.example"}).status_code == 403


def test_a_study_counts_as_an_experiment(tmp_path, monkeypatch):
    monkeypatch.setattr(runner, "NICENESS", 0)  # Or it would wait for every other test on the machine.
    with live_server(tmp_path, limits=Limits(experiments_per_address=1)) as url:
        answer = bring(url, ("<i>.pdf", b"%PDF-" + bytes(2**21)))
        assert (answer.status_code, "<i>" in answer.text) == (400, False)
        assert "no game to study: <i>.pdf: the file is not a text file" in unescape(answer.text)
        assert bring(url, ("a", b"")).status_code == 429


def test_it_is_off_where_the_lab_is(tmp_path):
    with server_process(tmp_path, "--no-lab") as server:
        url = server.url
        answers = httpx.get(f"{url}/lab/people"), httpx.get(f"{url}/lab/people/mine"), bring(url, ("a", b""))
        assert [(answer.status_code, "switched off" in answer.text) for answer in answers] == [
            (404, True)
        ] * 3

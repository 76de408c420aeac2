"""A site's pages and its list of files, around stand-ins for Python and the papers."""

import json
import re
from base64 import b64encode
from hashlib import sha256
from urllib.parse import urljoin, urlsplit

import pytest

from pizzanight import locales
from pizzanight.pocket import papers, site
from tests.support.pocket import changed

ROOT = "https://example.org/any/folder/"
LINK = re.compile(
    r"""\b(?:href|src|action)="([^"#][^"]*)"|url\("([^"#]+)"\)|\b(?:import|from) ?"(\.[^"]+)";"""
)
PAGE = re.compile(
    r"/(|your-games|replay|about|puzzles|games/[\w-]+|t/\{id\}/rules\.toml|records/\{id\}\.jsonl)(#\w+)?"
)


@pytest.fixture(scope="module")
def folders():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            site,
            "runtime_files",
            lambda: dict.fromkeys(["core.zip", "weights.zip", "stdlib.zip", "numpy.zip"], b""),
        )
        patch.setattr(site, "licences_text", bytes)
        patch.setattr(papers, "make_pdf", lambda *_: b"")
        return site.gather(say=print)


@pytest.fixture(scope="module")
def files(folders):
    return site.site_files(folders)


def test_every_link_leads_to_a_file_or_a_page_of_the_site(files):
    followed, imports = set(), 0
    for path, content in files.items():
        if not path.endswith((".html", ".css", ".js")) or path.endswith("/shell.html"):
            continue
        for link in map("".join, LINK.findall(content.decode())):
            address = urlsplit(urljoin(ROOT + path, link))
            if link.startswith("https://") and "/game-" in path:
                continue  # The makers' own pages, in the credits.
            file = address._replace(query="", fragment="").geturl().removeprefix(ROOT)
            assert file in files if file else PAGE.fullmatch(address.fragment), f"{path}: {link}"
            followed.add(file.rpartition(".")[2])
            imports += path.endswith(".js") and file.endswith(".js")
    assert followed >= {"", "css", "html", "js", "json", "md", "pdf", "png", "svg", "ttf", "txt"}
    assert imports > 100


def test_every_page_carries_the_policy(files):
    pages = [content.decode() for path, content in files.items() if path.endswith(".html")]
    assert len(pages) == 2 + 9 * len(locales.codes())
    for page in pages:
        policy = re.search(r'"Content-Security-Policy" content="(.*?)"', page)[1].replace("&#39;", "'")
        assert policy.startswith("default-src 'none';")
        assert set(re.findall(r"'.*?'|\S*[:*]\S*", policy)) == {"'none'", "'self'", "'wasm-unsafe-eval'"}


def test_the_list_vouches_for_every_file_and_puts_numpy_last(files):
    build = json.loads(files["build.json"])
    assert (build["format"], build["version"]) == ("pizzanight-pocket", 1)
    listed = {file["path"]: file for file in build["files"]}
    assert files.keys() - listed.keys() == {"build.json", "service-worker.js", ".nojekyll"}
    for path, file in listed.items():
        assert file["sha256"] == b64encode(sha256(files[path]).digest()).decode()
    first = {path.partition("/")[2] for path, file in listed.items() if file.get("first")}
    assert first >= {"core.zip", "stdlib.zip", "shell.html", "pages/hi/table.html", "static/table/main.js"}
    assert not [name for name in first if name.endswith(("numpy.zip", "weights.zip", ".pdf"))]
    assert listed[f"{build['app']}languages/hi.json"]["language"] == "hi"


def test_only_a_folder_that_changed_gets_a_new_name(folders, files):
    def top_folders(files):
        return {path.partition("/")[0] for path in files if "/" in path}

    assert site.site_files(folders) == files
    renamed = top_folders(site.site_files(changed(folders, {"icon.svg": b""}))) - top_folders(files)
    assert [name[:4] for name in renamed] == ["app-"]
    new_python = site.Folders(folders.app, {"stdlib.zip": b"new"}, folders.papers)
    renamed = top_folders(site.site_files(new_python)) - top_folders(files)
    assert sorted(name[:4] for name in renamed) == ["app-", "pyth"]

"""Pizza Night as others get it: from a wheel, from a git URL, or by cloning it and running run.py."""

import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from zipfile import ZipFile

import httpx
import pytest
from websockets.sync.client import connect

from pizzanight.games import GAMES
from pizzanight.web.static_files import as_served
from tests.support.pdfs import glyphs_of
from tests.support.process import run, server_process

PROJECT = Path(__file__).parents[2]
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
UV = os.environ.get("UV", "uv")


def must(*command, **options):
    finished = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert finished.returncode == 0, finished.stderr
    return finished.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own, so that uncommitted work is tested too."""
    copy = tmp_path_factory.mktemp("repository")
    for name in must("git", "ls-files", "-z", "-co", "--exclude-standard", cwd=PROJECT).split("\0"):
        if (PROJECT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, copy / name)
    must("git", "init", cwd=copy)
    must("git", "add", ".", cwd=copy)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    must("git", *author, "commit", "-m", "Snapshot", cwd=copy)
    return copy


def check_pages(browser, repository):
    for path in ("/", *(f"/games/{game}" for game in GAMES)):
        assert "<symbol" in browser.get(path).raise_for_status().text
    assert browser.get("/fredoka-one.ttf").content.startswith(b"\0\1\0\0")
    assert browser.get("/icon.svg").text.startswith("<svg")
    web = repository / "src/pizzanight/web"
    files = [file for file in (web / "static").rglob("*") if file.is_file()]
    assert files
    for file in files:
        served = browser.get(file.relative_to(web).as_posix()).raise_for_status()
        assert served.content.splitlines() == as_served(file).splitlines(), file


def check_play(browser):
    table = browser.post("/tables", data={"game": "all-or-nothing", "name": "Ada"}).headers["location"]
    assert "<symbol" in browser.get(table).raise_for_status().text
    cookie = {"Cookie": f"pizzanight={browser.cookies['pizzanight']}"}
    url = f"ws://{browser.base_url.netloc.decode()}{table}/socket"
    with connect(url, additional_headers=cookie, proxy=None) as socket:
        socket.send(json.dumps({"type": "sit", "name": "Ben"}))
        socket.send(json.dumps({"type": "start"}))
        answered = []
        for _ in range(200):
            notice = json.loads(socket.recv(30))
            assert notice["type"] != "refused", notice
            if notice["type"] == "ping":
                socket.send(json.dumps({"type": "pong", "ping": notice["ping"]}))
            legal = [move for seat_view in notice.get("seat_views", ()) for move in seat_view["legal"]]
            if legal and notice["number"] not in answered:
                answered.append(notice["number"])
                if len(answered) == 4:
                    return
                position = {"match": notice["match"], "number": notice["number"]}
                socket.send(json.dumps({"type": "move", **position, "move": legal[0]}))
        pytest.fail(f"the game stood still after the positions {answered}")


def check_pocket_edition(command, folder, repository):
    """It is built with no other program on PATH."""
    must(*command, "pocket", "--output", "site", cwd=folder, env=os.environ | {"PATH": ""})
    [app], package = folder.glob("site/app-*"), repository / "src/pizzanight"
    for script in (package / "web/static").rglob("*.js"):
        built = app / script.relative_to(package / "web")
        if script.is_relative_to(package / "web/static/class"):
            assert not built.exists()
        else:
            assert built.read_bytes() == as_served(script)
    assert "pizzanight/games/all_or_nothing/ai/weights/expert.npz" in ZipFile(app / "weights.zip").namelist()
    assert "Mozilla Public License" in (app / "licences.txt").read_text("utf-8")
    assert all(pdf.read_bytes().startswith(b"%PDF") for pdf in folder.glob("site/print-*/*.pdf"))
    assert len(list(folder.glob("site/print-*/*.pdf"))) == 20


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_elsewhere_it_serves_a_playable_game(repository, tmp_path, source):
    if source == "wheel":
        must(UV, "build", "--python", sys.executable, "--out-dir", tmp_path, repository)
        [package] = tmp_path.glob("*.whl")
    else:
        package = f"git+{repository.as_uri()}"
    must(UV, "venv", "--python", sys.executable, "installed", cwd=tmp_path)
    must(UV, "pip", "install", "--python", tmp_path / "installed", package, cwd=tmp_path)
    command = [tmp_path / "installed" / PROGRAMS / "pizzanight"]
    with (
        server_process(tmp_path / "games", command=command, cwd=tmp_path) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=30) as browser,
    ):
        check_pages(browser, repository)
        check_play(browser)
        if source == "wheel":
            pdf = browser.get("/games/all-or-nothing/print.pdf?lang=hi").content
            assert any("Devanagari" in font for font in glyphs_of(pdf))
    if source == "wheel":
        check_pocket_edition(command, tmp_path, repository)


def test_run_py_sets_up_a_clone_without_test_tools_and_then_needs_no_network(repository, tmp_path):
    clone = tmp_path / "pizza night"
    must("git", "clone", repository, clone)
    command = [sys.executable, clone / "run.py"]
    environment = {
        **os.environ,
        "PATH": os.pathsep.join([str(Path(shutil.which(UV)).parent), os.environ["PATH"]]),
    }
    with ThreadPoolExecutor() as pool:
        starts = [
            pool.submit(run, "--version", command=command, cwd=tmp_path, env=environment) for _ in range(2)
        ]
    first, second = (start.result() for start in starts)
    assert first.stdout.startswith("pizzanight "), first.stderr
    assert (second.stdout, (first.stderr + second.stderr).count("Setting up")) == (first.stdout, 1)
    assert not list((clone / ".venv" / PROGRAMS).glob("pytest*"))

    must(UV, "pip", "install", "--python", clone / ".venv", "iniconfig")
    offline = {**environment, "UV_OFFLINE": "1", "UV_NO_CACHE": "1"}
    again = run("--version", command=command, cwd=tmp_path, env=offline)
    assert (again.stdout, again.stderr) == (first.stdout, "")
    assert "iniconfig" in must(UV, "pip", "list", "--python", clone / ".venv")
    assert must("git", "status", "--porcelain", cwd=clone) == ""


@pytest.mark.parametrize(
    "system", ["aarch64-pc-windows-msvc", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"]
)
def test_all_that_playing_needs_comes_ready_built(tmp_path, system):
    plan = ["sync", "--frozen", "--no-dev", "--no-install-project", "--no-build", "--dry-run"]
    elsewhere = os.environ | {"UV_PROJECT_ENVIRONMENT": str(tmp_path), "MACOSX_DEPLOYMENT_TARGET": "14.0"}
    planned = run(
        *plan,
        "--python",
        sys.executable,
        "--python-platform",
        system,
        command=[UV],
        cwd=PROJECT,
        env=elsewhere,
    )
    assert planned.returncode == 0, planned.stderr
    assert ("typst" in planned.stderr) == (system != "aarch64-pc-windows-msvc")

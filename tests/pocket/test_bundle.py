"""What a site carries besides its pages, made from stand-ins for the pinned packages."""

import io
import os
import socket
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import msgspec
import numpy
import pytest
from PIL import Image
from pypdf import PdfReader

from pizzanight import locales
from pizzanight.games import GAMES
from pizzanight.pocket import icons, licences, papers, runtime
from pizzanight.pocket.downloads import MSGSPEC, NUMPY, PYODIDE

STDLIB = ["email/__init__.py", "encodings/cp1252.py", "encodings/cp437.py", "pickle.py", "traceback.py"]
UNUSED = ["email/parser.py", "encodings/cp1251.py", "pickletools.py", "trace.py", "xml/dom/minidom.py"]


def zipped(*names):
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as opened:
        for name in names:
            opened.writestr(name, f"the text of {name}")
    return archive.getvalue()


def tarred(files):
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:gz") as opened:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(content)
            opened.addfile(entry, io.BytesIO(content))
    return archive.getvalue()


def unzipped(archive):
    return zipfile.ZipFile(io.BytesIO(archive))


@pytest.fixture(autouse=True)
def packages(monkeypatch):
    pyodide = {
        "pyodide.mjs": b"export {};\n//# sourceMappingURL=pyodide.mjs.map\n",
        "pyodide.js": b"not a module",
        "pyodide.asm.mjs": b"glue",
        "pyodide.asm.wasm": b"\0asm",
        "pyodide-lock.json": b'{"info": {"abi_version": "1"}, "packages": {"pandas": {}}}',
        "python_stdlib.zip": zipped(*UNUSED, *reversed(STDLIB)),
    }
    packages = {
        PYODIDE: tarred(pyodide),
        MSGSPEC: zipped("msgspec/json.py", "msgspec/json.pyi", "msgspec-1.dist-info/licenses/LICENSE"),
        NUMPY: zipped("numpy/lib/a.py", "numpy/lib/tests/b.py", "numpy-1.dist-info/licenses/ma/LICENSE"),
    }
    monkeypatch.setattr(runtime, "fetch", packages.get)


def test_the_runtime_is_renamed_trimmed_and_undated():
    files = runtime.runtime_files()
    assert files == runtime.runtime_files()
    assert {name: content for name, content in files.items() if not name.endswith(".zip")} == {
        "pyodide.js": b"export {};\n",
        "pyodide.asm.js": b"glue",
        "pyodide.asm.wasm": b"\0asm",
        "pyodide-lock.json": b'{"info": {"abi_version": "1"}, "packages": {}}',
    }
    assert unzipped(files["stdlib.zip"]).namelist() == STDLIB
    assert unzipped(files["msgspec.zip"]).namelist() == ["msgspec/json.py"]
    assert unzipped(files["numpy.zip"]).namelist() == ["numpy/lib/a.py"]
    assert {entry.date_time for entry in unzipped(files["core.zip"]).infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_the_core_needs_nothing_that_was_left_out(tmp_path):
    files = runtime.runtime_files()
    core = unzipped(files["core.zip"])
    core.extractall(tmp_path)
    names = core.namelist()
    assert (
        "pizzanight/games/all_or_nothing/ai/weights/expert.npz" in unzipped(files["weights.zip"]).namelist()
    )
    assert not [name for name in names if "__pycache__" in name or name.startswith("pizzanight/web/")]
    modules = [n[:-3].removesuffix("/__init__").replace("/", ".") for n in names if n.endswith(".py")]
    for package in (msgspec, numpy):
        folder = Path(package.__file__).parent
        (tmp_path / folder.name).symlink_to(folder)
    script = f"import sys, {', '.join(modules)}; print(*sys.modules)"
    done = subprocess.run([sys.executable, "-SBc", script], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    imported = {f"{module.replace('.', '/')}.py": b"" for module in done.stdout.split()}
    assert runtime._without((*runtime.STDLIB_LEFT_OUT, *runtime.WHEELS_LEFT_OUT), imported) == imported


def test_the_icons_are_opaque_and_the_maskable_one_survives_any_mask():
    pictures = {name: Image.open(io.BytesIO(png)).convert("RGBA") for name, png in icons.icon_files().items()}
    assert {name: picture.size for name, picture in pictures.items()} == {
        "icon-192.png": (192, 192),
        "icon-512.png": (512, 512),
        "icon-maskable.png": (512, 512),
        "apple-touch-icon.png": (180, 180),
    }
    assert {picture.getextrema()[3] for picture in pictures.values()} == {(255, 255)}
    drawn = numpy.argwhere((numpy.asarray(pictures["icon-maskable.png"]) != (0x17, 0x40, 0x3A, 255)).any(2))
    assert 0.3 < numpy.hypot(*(drawn - 256).T).max() / 512 < 0.4


def test_there_is_a_pdf_for_each_game_language_and_paper(monkeypatch):
    monkeypatch.setattr(papers, "make_pdf", lambda game, _, choices, to: (game.id, to.code, choices.paper))
    files = papers.paper_files()
    for game in GAMES.values():
        assert files.pop(f"print/{game.id}.md").startswith(f"# {game.title}\n".encode())
    wanted = [(game, code, paper) for game in GAMES for code in locales.codes() for paper in ("a4", "letter")]
    assert files == {f"print/{'-'.join(parts)}.pdf": parts for parts in wanted}


def test_a_pdf_is_the_same_each_time(monkeypatch):
    monkeypatch.setattr(papers, "GAMES", {"slice": GAMES["slice"]})
    monkeypatch.setattr(papers, "PAPERS", ["letter"])
    monkeypatch.setattr(locales, "codes", lambda: ["en"])
    files = papers.paper_files()
    assert files == papers.paper_files()
    assert PdfReader(io.BytesIO(files["print/slice-en-letter.pdf"])).metadata.creation_date is None


def test_the_licences_are_carried_in_full():
    text = licences.licences_text().decode("utf-8-sig")
    for file in (Path(__file__).parents[2] / "LICENSE", *licences.FOLDER.iterdir()):
        assert file.read_text(encoding="utf-8").strip() in text, file.name
    assert "the text of msgspec-1.dist-info/licenses/LICENSE" in text
    assert "the text of numpy-1.dist-info/licenses/ma/LICENSE" in text
    assert text.count("The Noto Project Authors") == 2
    assert f"github.com/pyodide/pyodide/tree/{PYODIDE.version}" in text


@pytest.mark.parametrize(("output", "cause"), [("site", "cannot download"), (".", "not a pocket edition")])
def test_the_command_fails_in_one_line_and_leaves_nothing(tmp_path, output, cause):
    (tmp_path / "notes").write_text("mine")
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        closed = f"http://127.0.0.1:{unused.getsockname()[1]}"
        settings = dict.fromkeys(("npm_config_registry", "UV_DEFAULT_INDEX"), closed)
        settings |= {"PIZZANIGHT_CACHE": str(tmp_path / "cache"), "no_proxy": "*"}
        done = subprocess.run(
            [sys.executable, "-m", "pizzanight", "pocket", "--output", output],
            cwd=tmp_path,
            env={name: value for name, value in os.environ.items() if name != "NPM_CONFIG_REGISTRY"}
            | settings,
            capture_output=True,
            text=True,
        )
    assert done.returncode == 1
    [line] = done.stderr.splitlines()
    assert cause in line
    assert [path.name for path in tmp_path.iterdir()] == ["notes"]

"""Puts the pocket edition's files together. docs/pocket.md has the layout."""

import re
from base64 import b64encode
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path, PurePosixPath

import msgspec

from pizzanight import art, locales
from pizzanight.language import ENGLISH
from pizzanight.locales.browser import catalogue_script
from pizzanight.pocket.folder import FORMAT, check_output, write_site
from pizzanight.pocket.icons import icon_files
from pizzanight.pocket.licences import licences_text
from pizzanight.pocket.pages import STATIC, page_files, shell_page
from pizzanight.pocket.papers import paper_files
from pizzanight.pocket.runtime import runtime_files
from pizzanight.pocket.worker.languages import pack
from pizzanight.web.static_files import as_served

Files = dict[str, bytes]

VERSION = 1
TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
}
_NOT_FOR_A_FIRST_MOVE = re.compile(r"print-.*|.*/(numpy\.zip|weights\.zip|licences\.txt|.*\.png)")
_IN_ONE_LANGUAGE = re.compile(r"[^/]+/(?:pages|languages)/([\w-]+)")


class ListedFile(msgspec.Struct, frozen=True, omit_defaults=True):
    path: str
    size: int
    sha256: str
    type: str
    first: bool = False
    """Fetched before Python starts."""
    language: str | None = None
    """If only its readers need it first."""


@dataclass(frozen=True)
class Folders:
    """Each is named for its content, so that a new build costs a player only the folders that changed."""

    app: Files
    python: Files
    papers: Files


def build_site(output: Path, say: Callable[[str], None]) -> None:
    check_output(output)
    write_site(output, site_files(gather(say)))


def gather(say: Callable[[str], None]) -> Folders:
    say("Fetching Python for the browser...")
    python = runtime_files()
    say("Drawing the cards and the pages...")
    papers = {name.removeprefix("print/"): content for name, content in paper_files().items()}
    app = {
        "core.zip": python.pop("core.zip"),
        "weights.zip": python.pop("weights.zip"),
        "fredoka-one.ttf": art.font_file().read_bytes(),
        "icon.svg": art.picture("logo").encode(),
        **{f"{name}.svg": art.picture(name).encode() for name in art.AS_IMAGES},
        "licences.txt": licences_text(),
        "manifest.json": _web_manifest(),
        **icon_files(),
        **_static_files(),
    }
    for language in map(locales.find_language, locales.codes()):
        app |= page_files(language, _folder_name("print", papers))
        if language is not ENGLISH:
            app[f"languages/{language.code}.js"] = catalogue_script(language)
            app[f"languages/{language.code}.json"] = pack(language)
    return Folders(app, python, papers)


def site_files(folders: Folders) -> Files:
    python = _folder_name("python", folders.python)
    # The shell names the app's folder, so Python's stands in for it. A new Python then makes a new app too.
    app = _folder_name("app", folders.app | {"shell.html": shell_page(python)})
    places = {app: folders.app, python: folders.python, _folder_name("print", folders.papers): folders.papers}
    files = {folder + name: content for folder, held in places.items() for name, content in held.items()}
    front_page = files[f"{app}shell.html"] = shell_page(app)
    files[f"{app}build.json"] = _list_of(files, app, python)
    files["index.html"] = front_page
    return files | {
        "build.json": _list_of(files, app, python),
        "service-worker.js": (STATIC / "pocket/service-worker.js").read_bytes(),
        ".nojekyll": b"",
    }


def _static_files() -> Files:
    files = (file for file in sorted(STATIC.rglob("*")) if file.suffix in TYPES)
    files = (file for file in files if not file.is_relative_to(STATIC / "class"))  # A class needs a server.
    return {f"static/{file.relative_to(STATIC).as_posix()}": as_served(file) for file in files}


def _web_manifest() -> bytes:
    icons = [
        ("icon-192.png", 192, "any"),
        ("icon-512.png", 512, "any"),
        ("icon-maskable.png", 512, "maskable"),
    ]
    manifest = {
        "name": "Pizza Night",
        "short_name": "Pizza Night",
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": "#17403a",
        "theme_color": "#17403a",
        "icons": [
            {"src": name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
            for name, side, purpose in icons
        ],
    }
    return msgspec.json.encode(manifest)


def _folder_name(kind: str, files: Mapping[str, bytes]) -> str:
    listing = "".join(f"{name} {_digest(files[name])}\n" for name in sorted(files))
    return f"{kind}-{sha256(listing.encode()).hexdigest()[:10]}/"


def _digest(content: bytes) -> str:
    return b64encode(sha256(content).digest()).decode()


def _list_of(files: Mapping[str, bytes], app: str, python: str) -> bytes:
    """Every earlier build reads this to fetch its successor, so its fields are never dropped or changed."""
    listed = []
    for path, content in sorted(files.items()):
        first = not _NOT_FOR_A_FIRST_MOVE.fullmatch(path)
        language = _IN_ONE_LANGUAGE.match(path)
        kind = TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
        listed.append(ListedFile(path, len(content), _digest(content), kind, first, language and language[1]))
    header = {"format": FORMAT, "version": VERSION, "app": app, "python": python}
    return msgspec.json.encode(header | {"files": listed})

"""The server's own templates, filled in for each language, with their links turned to the site's files."""

import re
from dataclasses import dataclass
from pathlib import Path

from pizzanight import locales, web
from pizzanight.games import GAMES
from pizzanight.language import ENGLISH, Language
from pizzanight.messages import msg, paragraph
from pizzanight.web.rendering import OLDEST_BROWSERS, templates_in
from pizzanight.web.routes.rules_files import FILE_LIMIT

STATIC = Path(web.__file__).parent / "static"
ID = "{id}"
"""Stands for a table's code or a game's id, which `static/pocket/page.js` fills in."""

_LINK = re.compile(r'\b(href|src)="(/[^"]*)"')
_IMPORT = re.compile(r'^import .*?from "\./([\w-]+\.js)"', re.MULTILINE | re.DOTALL)


@dataclass(frozen=True)
class Edition:
    policy: str = (
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self';"
        " font-src 'self'; connect-src 'self'; worker-src 'self'; frame-src 'self'; manifest-src 'self';"
        " form-action 'self'; base-uri 'none'"
    )
    """Each page carries it, as a static host sends no headers of ours."""


def _pages() -> dict[str, tuple[str, dict[str, object]]]:
    """By the names that `static/pocket/shell.js` gives them: a template, and what it needs."""
    pages: dict[str, tuple[str, dict[str, object]]] = {
        "home": ("home.html", {"tables": []}),
        "table": ("table.html", {"code": ID, "big_screen": False}),
        "replay": ("replay.html", {"match_id": None}),
        "record": ("replay.html", {"match_id": ID}),
        "puzzles": ("puzzles.html", {}),
        "your-games": ("pocket/your-games.html", {}),
        "about": ("pocket/about.html", {}),
    }
    for game in GAMES.values():
        leaflet = game.leaflet(game.rules()) if game.leaflet else None
        pages[f"game-{game.id}"] = "game.html", {"game": game, "leaflet": leaflet, "problems": {}}
    return pages


def page_files(language: Language, print_folder: str) -> dict[str, bytes]:
    templates, files = templates_in(language, Edition()), {}
    for name, (template, context) in _pages().items():
        html = templates.get_template(template).render(context, lab=False, file_limit=FILE_LIMIT)
        html = _LINK.sub(lambda link: _relinked(link[1], link[2], print_folder), html)
        files[f"pages/{language.code}/{name}.html"] = html.encode()
    return files


def shell_page(app_folder: str) -> bytes:
    oldest = {browser.lower(): version for browser, version in OLDEST_BROWSERS.items()}
    too_old = paragraph(
        msg("This browser is too old for Pizza Night."),
        msg(
            "You need at least Safari {safari}, Chrome {chrome} or Firefox {firefox}."
            " An iPad or iPhone needs iOS {safari}, whichever browser it uses.",
            **oldest,
        ),
    )
    shell = templates_in(ENGLISH, Edition()).get_template("pocket/shell.html")
    return shell.render(
        app=app_folder,
        pages=_pages(),
        shell_scripts=sorted(_imported_by("shell.js")),
        readers=[locales.find_language(code) for code in locales.codes()],
        too_old=too_old,
        no_scripts=msg("Pizza Night needs JavaScript to deal the cards."),
    ).encode()


def _relinked(attribute: str, path: str, print_folder: str) -> str:
    """As seen from `APP/pages/LANGUAGE/`. A page is the shell's to show, and anything else is a file."""
    if path.startswith("/print/"):
        return f'{attribute}="../../../{print_folder}{path.removeprefix("/print/")}"'
    if "." in path and ID not in path:
        return f'{attribute}="../..{path}"'
    return f'{attribute}="../../../#{path}" target="_parent"'


def _imported_by(script: str) -> set[str]:
    """The shell names them all at once, or a slow link would find them one round trip after another."""
    direct = set(_IMPORT.findall((STATIC / "pocket" / script).read_text(encoding="utf-8")))
    return direct.union(*map(_imported_by, direct))

"""Page templates, and the art that they inline."""

import json
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from starlette.responses import HTMLResponse

from pizzanight import art
from pizzanight.games import GAMES
from pizzanight.web.sharing import cloudflared

OLDEST_BROWSERS = json.loads(Path(__file__).with_name("oldest-browsers.json").read_bytes())
"""checks/browser-floor holds the client to these."""


@cache
def sprite() -> Markup:
    """Every picture and card face as a `<symbol>`. It is inlined so that the faces get the page's font."""
    faces = (
        f'<symbol id="{game.id}-{card}" viewBox="0 0 252 352">{game.face(card)}</symbol>'
        for game in GAMES.values()
        for card in game.faces
    )
    return Markup(art.symbols() + "".join(faces))


_templates = Environment(
    loader=FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(sprite=sprite, games=GAMES, cloudflared=cloudflared, oldest=OLDEST_BROWSERS)


def page(template: str, status: int = 200, **context: object) -> HTMLResponse:
    html = _templates.get_template(template).render(context)
    return HTMLResponse(html, status, headers={"Cache-Control": "no-store"})

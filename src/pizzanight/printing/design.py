"""A game as the Markdown design file that boardgameBuilder opens. See docs/house-rules.md."""

import html
import json
import re
from collections.abc import Iterable

from pizzanight import house_rules
from pizzanight.errors import RulesError
from pizzanight.games.contract import Game
from pizzanight.games.leaflet import Chart, Leaflet
from pizzanight.games.values import GameRules

GROUP_OF_SEVERAL = "core-mechanic"


def design_file(game: Game, rules: GameRules) -> str:
    """
    >>> from pizzanight.games import GAMES
    >>> design_file(GAMES["slice"], GAMES["slice"].rules(name="*Hot*")).splitlines()[0]
    '# Slice: \\\\*Hot\\\\*'
    """
    if game.leaflet is None:
        raise RulesError(f"{game.title} has no design file")
    leaflet = game.leaflet(rules)
    fewest, most = leaflet.players[0], leaflet.players[-1]
    facts = {
        "From": "Pizza Night, an unofficial edition",
        "Players": f"{fewest} to {most}" if most > fewest else most,
        "Time": leaflet.time,
        "Made by": leaflet.maker,
        "Rules from": "; ".join(source.text for source in leaflet.sources),
        "This version": f"{_version(leaflet)} `{house_rules.to_inline_table(game, rules)}`",
    }
    steps = "\n".join(
        f"{number}. **{step.title}.** {step.text}" for number, step in enumerate(leaflet.steps, 1)
    )
    sections = {
        "What it shows a designer": leaflet.shows,
        "What you need": _bullets(leaflet.needs),
        "How to play": f"{steps}\n\n{_table(leaflet.chart)}" if leaflet.chart else steps,
        "After playing, talk about": _bullets(leaflet.talk),
        "Where the rules are written down": _bullets(
            [*(f"{s.text}: {s.url}" if s.url else s.text for s in leaflet.sources), leaflet.credits]
        ),
        "Its blocks": _bullets(
            f"{blocks.label}: {'; '.join(blocks.names).lower()}" for blocks in leaflet.blocks
        ),
        "Saved state": f"```json\n{_saved_state(leaflet)}\n```",
    }
    parts = [
        f"# {_title(leaflet)}",
        _bullets(f"{label}: {fact}" for label, fact in facts.items()),
        leaflet.intro,
        *(f"## {heading}\n\n{body}" for heading, body in sections.items()),
    ]
    return "\n\n".join(parts) + "\n"


def _title(leaflet: Leaflet) -> str:
    """A variant never has the bare title, so one that loses its table cannot pass for the standard game."""
    variant = _as_text(leaflet.variant) or ("house rules" if leaflet.changes else "")
    return f"{leaflet.title}: {variant}" if variant else leaflet.title


def _version(leaflet: Leaflet) -> str:
    name = _as_text(leaflet.variant)
    kind = "House rules" if leaflet.changes else "The standard rules"
    return " ".join([f'{kind}, called "{name}".' if name else f"{kind}.", *leaflet.changes])


def _as_text(words: str) -> str:
    """A user's words, with no meaning left in them for Markdown, for HTML or for reading back."""
    text = html.escape(" ".join(words.split()), quote=False)
    return re.sub(r"[\\*_\[\]{}#|~=$]", r"\\\g<0>", text).replace("`", "&#96;")


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"- {line}" for line in lines)


def _table(chart: Chart) -> str:
    return "\n".join(
        f"| {left} | {right} |" for left, right in (chart.labels, ("---", "---"), *chart.columns)
    )


def _saved_state(leaflet: Leaflet) -> str:
    mechanics = {b.group: b.ids if b.group == GROUP_OF_SEVERAL else b.ids[0] for b in leaflet.blocks}
    return json.dumps(
        {
            "mechanics": mechanics,
            "chosenFeelings": [],
            "previousMechanics": {},
            "previousFeelings": [],
            "turnNumber": 0,
            "locked": False,
            "turnHistory": [],
            "answers": {},
            "tests": {},
        }
    )

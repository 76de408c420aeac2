"""A tournament as one page that stands alone, with a game to step through for each pairing."""

import gzip
import re
from base64 import b64encode
from collections.abc import Sequence
from itertools import combinations, islice

import msgspec
from markupsafe import Markup

from pizzanight import art
from pizzanight.games import find_game
from pizzanight.games.contract import Game
from pizzanight.lab.faults import tell_forfeits
from pizzanight.lab.report import report_page, templates
from pizzanight.lab.tournament.boards import Row, rows_of
from pizzanight.lab.tournament.results import TournamentResults
from pizzanight.lab.tournament.running import Finished
from pizzanight.lab.tournament.terms import NO_SANDBOX
from pizzanight.language import ENGLISH
from pizzanight.records import Replay

MOST_STEPS = 1000
"""Of one game on the page. Its record is always whole."""


def tournament_report(results: TournamentResults, finished: Finished) -> str:
    game, ranks = find_game(results.game), {bot.name: rank for rank, bot in enumerate(results.played)}
    shown: dict[tuple[int, int], int] = {}
    records: list[str] = []
    for batch, played in finished.batches:
        names = (finished.competitors[place].name for place in batch.group)
        pairs = list(combinations(sorted(ranks[name] for name in names if name in ranks), 2))
        if played.featured_record and pairs:
            shown = dict.fromkeys(pairs, len(records)) | shown
            records.append(played.featured_record)
    findings = templates.get_template("tournament.html").render(
        results=results,
        rules=[*finished.terms.rules.describe()] or ["The standard rules."],
        shown=shown,
        games=[_packed(record) for record in records],
        faces=_faces(game),
    )
    caveat = f"Each bot played in its own process. {NO_SANDBOX}"
    return report_page(results.title, "Tournament", findings, caveat)


def _packed(record: str) -> str:
    """The record and its steps, compressed, since thirty bots make 435 pairings."""
    replay = Replay(record.split("\n"))
    game, names = replay.game, replay.players
    steps: list[tuple[Sequence[str], list[Row]]] = [
        ([str(sentence) for sentence in step.told(game, names)], rows_of(replay.state, names))
        for step in islice(replay, MOST_STEPS)
    ]
    ending = tell_forfeits(replay)
    if len(steps) == MOST_STEPS:
        ending.append("The record has the rest of this long game.")
    steps[-1] = [*steps[-1][0], *ending], steps[-1][1]
    packed = msgspec.json.encode({"record": record, "steps": steps}, enc_hook=str)
    return b64encode(gzip.compress(packed, mtime=0)).decode()


def _faces(game: Game) -> Markup:
    faces = "".join(
        f'<symbol id="face-{card}" viewBox="0 0 252 352">{game.face(card, ENGLISH)}</symbol>'
        for card in game.faces
    )
    return Markup(art.symbols(re.findall(r'href="#([^"]+)"', faces)) + faces)

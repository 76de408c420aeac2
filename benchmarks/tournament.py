"""What does a process for each bot cost? A class's tournament, beside the same games in one process.

The tournament is the real command, and its CPU is that of every process, start-up and ratings included.
The baseline seats the same files as `simulate` does, but takes no measures. Both must count the same wins.

With --coverage it asks instead how often the ratings' 95% intervals hold the truth, which is taken to be
the ratings over a large pool of deals. Each small tournament draws its deals from that pool.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from pizzanight.games import find_game
from pizzanight.lab.entrants import read_entrants
from pizzanight.lab.playing import play_unmeasured
from pizzanight.lab.tournament.batches import transcript_of
from pizzanight.lab.tournament.schedule import schedule
from pizzanight.lab.tournament.terms import Limits, Terms

TARGET = 3
POOL_BOTS, POOL_DEALS, DRAWS = ("random", "easy", "classic", "patient:4"), 600, 1000
BOTS = {
    "all-or-nothing": """import plan
from pizzanight.games.all_or_nothing.bots import count_after

class Bot:
    def __init__(self, rng):
        self.rng = rng

    def choose(self, view, legal):
        finishes = [move for move in legal if count_after(view.count, move) == view.target]
        return self.rng.choice(finishes if finishes and self.rng.random() < plan.CARE else legal)
""",
    "slice": """import plan

class Bot:
    def __init__(self, rng):
        self.rng = rng

    def react(self, view):
        wanted = view.live in ("combo", "sauce", *view.unfinished(view.seat))
        return 1.5 - plan.CARE / 2 + self.rng.random() if wanted else None

    def choose(self, view, legal):
        return self.rng.choice(legal)
""",
}


def write_class(folder: Path, game: str, bots: int) -> None:
    for number in range(bots):
        (own := folder / f"student{number:03}").mkdir()
        (own / "bot.py").write_text(BOTS[game])
        (own / "plan.py").write_text(f"CARE = {0.4 + 0.6 * number / bots}\n")


def in_one_process(folder: Path, game_id: str, games: int) -> dict[str, float]:
    """Each bot's wins."""
    game, names = find_game(game_id), sorted(own.name for own in folder.iterdir())
    levels = [
        entrant.level(game) for entrant in read_entrants(f"{folder / n}/bot.py:Bot" for n in names).values()
    ]
    terms, wins = Terms(game_id, game.rules(), 2, games, 0, Limits()), Counter[str]()
    for batch in schedule(len(names), 2, games):
        for deal, seating in batch.fixtures:
            transcript = transcript_of(terms, [names[place] for place in seating], f"0/{deal}")
            bots = [
                levels[place].make(Random(seed))
                for place, seed in zip(seating, transcript.seeds, strict=True)
            ]
            play_unmeasured(transcript, bots, f"0/{deal}")
            winners = transcript.state.winners if transcript.state.over else (0, 1)  # Too long is a draw.
            for seat in winners:
                wins[transcript.bots[seat]] += 1 / len(winners)
    return wins


def coverage(pool_deals: int = POOL_DEALS, draws: int = DRAWS) -> dict[str, float]:
    from pizzanight.lab.tournament.ratings import Rating, Win, rate  # Slow, and the baseline must not pay.

    game, rng, places = find_game("all-or-nothing"), Random(0), range(len(POOL_BOTS))
    terms = Terms(game.id, game.rules(), 2, 2 * pool_deals, 0, Limits())
    pool: list[list[tuple[int, int]]] = [[] for _ in range(pool_deals)]
    for batch in schedule(len(places), 2, terms.games):
        for deal, seating in batch.fixtures:
            transcript = transcript_of(terms, [POOL_BOTS[place] for place in seating], str(deal))
            seats = zip(transcript.bots, transcript.seeds, strict=True)
            play_unmeasured(
                transcript, [game.level(bot).make(Random(seed)) for bot, seed in seats], str(deal)
            )
            pool[deal] += [(seating[seat], seating[1 - seat]) for seat in transcript.state.winners]

    def rated(deals: list[list[tuple[int, int]]]) -> list[Rating]:
        return rate(len(places), [Win(n, *pair) for n, deal in enumerate(deals) for pair in deal])

    truth, held = rated(pool), {}
    for games in (10, 20, 100):
        tournaments = (rated(rng.choices(pool, k=games // 2)) for _ in range(draws))
        hits = [r.low <= t.value <= r.high for each in tournaments for r, t in zip(each, truth, strict=True)]
        held[f"held_at_{games}_games"] = round(sum(hits) / len(hits), 3)
    return held


def timed(*command: object, cache: Path) -> tuple[dict, float, float]:
    """Its JSON, its CPU seconds and its wall seconds. Each process waits for its own, so all are counted."""
    before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    environment = os.environ | {"XDG_CACHE_HOME": str(cache)}
    output = subprocess.check_output([sys.executable, *map(str, command)], env=environment)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return json.loads(output), sum(after[:2]) - sum(before[:2]), time.monotonic() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=BOTS, default="all-or-nothing")
    parser.add_argument("--bots", type=int, default=30, choices=range(2, 33), metavar="2..32")
    parser.add_argument("--games", type=int, default=100, help="for each pair")
    parser.add_argument("--coverage", action="store_true")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--baseline", type=Path, help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.coverage:
        print(json.dumps(coverage()))
        return
    if asked.baseline:
        print(json.dumps(in_one_process(asked.baseline, asked.game, asked.games)))
        return
    with tempfile.TemporaryDirectory() as scratch:
        (folder := Path(scratch, "class")).mkdir()
        write_class(folder, asked.game, asked.bots)
        size, cache = ("--games", asked.games), Path(scratch)
        results, cpu, wall = timed(
            "-m", "pizzanight", "tournament", asked.game, folder, *size, "--json", cache=cache
        )
        wins, baseline, _ = timed(__file__, "--baseline", folder, "--game", asked.game, *size, cache=cache)
    for bot in results["bots"]:
        if bot["forfeits"] or bot["win_rate"] != round(wins.get(bot["name"], 0) / bot["games"], 4):
            sys.exit(f"The two runs did not play the same games: see {bot['name']}.")
    figures = {
        "games": results["games"],
        "tournament_cpu_seconds": round(cpu, 1),
        "one_process_cpu_seconds": round(baseline, 1),
        "cpu_ratio": round(cpu / baseline, 2),
        "wall_seconds": round(wall, 1),
        "cores_busy": round(cpu / wall, 2),
    }
    print(
        json.dumps(figures) if asked.json else "\n".join(f"{key}: {value}" for key, value in figures.items())
    )
    if not asked.json:
        print(f"The aim, with 30 bots and 100 games, is a ratio of at most {TARGET}.")


if __name__ == "__main__":
    main()

"""Kills the server with SIGKILL at random moments while both games are in play, and restarts it.

Every game must then play to its end, and its record must hold each move that anyone saw, once.
The seed fixes the moments and the players' choices; the server shuffles as it always does.
"""

import argparse
import asyncio
import json
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack

from crash_party import Evening, play_through
from harness import RAISED_LIMITS, Message, percentile, run, server_process


def survive_kills(kills: int, seed: int, tables: int = 24, longest_calm: float = 5.0) -> Evening:
    """The calm must sometimes outlast the 4 s between rounds, as timers start afresh after a kill."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        server = running.enter_context(server_process(folder, *RAISED_LIMITS))
        port = server.port

        def restart() -> None:
            nonlocal server
            running.close()
            server = running.enter_context(server_process(folder, *RAISED_LIMITS, port=port))

        async def kill_and_restart() -> None:
            if server.process.poll() is not None:
                raise RuntimeError(f"the server stopped by itself:\n{server.output}")
            server.kill()
            await asyncio.to_thread(restart)

        return run(play_through(port, kill_and_restart, kills, seed, tables, longest_calm))


def summary(evening: Evening) -> Message:
    games = evening.games.values()
    events: Counter[str] = Counter()
    for seen in games:
        events[seen.game] += len(seen.effects)
    return {
        "games_finished": dict(Counter(seen.game for seen in games if seen.record)),
        "events_seen": dict(events),
        "moves_unanswered": evening.unanswered,
        "moves_resent": evening.resent,
        "reconnections": len(evening.resume_seconds),
        "resume_median_seconds": round(percentile(evening.resume_seconds or [0], 0.5), 2),
        "resume_longest_seconds": round(max(evening.resume_seconds, default=0), 2),
        "faults": evening.faults(),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=200, help="200 take about a quarter of an hour")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--tables", type=int, default=24)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    options = parser.parse_args()
    if min(options.kills, options.tables) < 1:
        parser.error("--kills and --tables must be at least 1")
    evening = survive_kills(options.kills, options.seed, options.tables)
    report = {"kills": options.kills, "seed": options.seed, **summary(evening)}
    print(json.dumps(report, indent=2) if options.json else "\n".join(f"{k}: {v}" for k, v in report.items()))
    sys.exit(bool(report["faults"]))


if __name__ == "__main__":
    main()

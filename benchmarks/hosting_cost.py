"""What a table costs the server, PostgreSQL and nginx, played at a human pace over HTTPS."""

import argparse
import asyncio
import json
from contextlib import suppress
from random import Random
from time import monotonic

import psutil
from crash_party import Evening, Manner, Menu, party
from failover_site import Site, hosted_site
from harness import Message, run

HUMAN = Manner(longest_thought=4, slap_chance=0.05)
GAMES: list[Menu] = [("all-or-nothing", 4, {}), ("slice", 4, {})]
WARM_UP_SECONDS = 4


def cpu_seconds(pid: int) -> float:
    """With its children's, living or ended."""
    parent, total = psutil.Process(pid), 0.0
    for process in (parent, *parent.children()):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def events(evening: Evening) -> int:
    return sum(seen.last_number for seen in evening.games.values())


async def cost(site: Site, game: Menu, tables: int, seconds: float) -> Message:
    server = site.servers[0].process.pid
    parts = {"server": server, "postgres": site.postgres.pid, "nginx": site.nginx.process.pid}
    async with party(site.door, tables, Random(0), [game], HUMAN) as evening:
        await asyncio.sleep(WARM_UP_SECONDS)
        began, events_before = monotonic(), events(evening)
        before = {part: cpu_seconds(pid) for part, pid in parts.items()}
        await asyncio.sleep(seconds)
        cpu = {part: cpu_seconds(pid) - before[part] for part, pid in parts.items()}
        table_seconds, stored = tables * (monotonic() - began), events(evening) - events_before
    return {
        "events_per_table_second": round(stored / table_seconds, 2),
        "cpu_ms_per_event": {part: round(1000 * cpu[part] / stored, 2) for part in parts},
        "cores_per_1000_tables": {part: round(1000 * cpu[part] / table_seconds, 2) for part in parts},
        "reconnections": len(evening.resume_seconds),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100, help="of four seats")
    parser.add_argument("--seconds", type=float, default=15)
    options = parser.parse_args()
    if min(options.tables, options.seconds) < 5:
        parser.error("--tables and --seconds must be at least 5")
    report = {}
    for game in GAMES:
        with hosted_site(servers=1) as site:
            report[game[0]] = run(cost(site, game, options.tables, options.seconds))
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()

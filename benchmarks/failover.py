"""Plays both games on three servers behind nginx, on PostgreSQL, while things go wrong.

A server is killed; one is frozen, then thawed; one is added; PostgreSQL crashes and restarts; and,
except with --quick, a server is drained. Every game must then play to its end, and its record must
hold all that anyone saw, once. Times run from the fault itself, over the tables that it hit, until
every player has seen a new event. So they include the games' own pauses, such as 4 s between rounds.
"""

import argparse
import asyncio
import json
import signal
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from random import Random
from time import monotonic

from crash_party import Evening, Player, close_evening, party
from failover_site import ServerProcess, Site, hosted_site
from harness import Message, percentile

SECONDS_TO_RESUME = 60
MOST_ADDED = 4


class Mishaps:
    """Each one returns once play has gone on at all the tables that it hit."""

    def __init__(self, site: Site, evening: Evening) -> None:
        self._site, self._tables = site, evening.tables
        self.reconnected: dict[str, list[float]] = defaultdict(list)
        self.resumed: dict[str, list[float]] = defaultdict(list)
        """Seconds for each table, by mishap."""
        self.games_hit: dict[str, set[str]] = defaultdict(set)

    async def kill(self) -> None:
        await self._stop("kill", signal.SIGKILL)

    async def drain(self) -> None:
        await self._stop("drain", signal.SIGTERM)

    async def freeze(self) -> None:
        server, codes = self._busiest()
        fault = monotonic()
        server.process.send_signal(signal.SIGSTOP)
        try:
            await self._time("freeze", codes, fault, _back_since(fault))
        finally:
            server.process.send_signal(signal.SIGCONT)  # It wakes believing that it holds them still.

    async def add(self) -> None:
        """Open sockets stay put. Then one page at each table reloads, and may land on another server."""
        for _ in range(MOST_ADDED):  # By chance, a new server may get no table.
            newcomer = await asyncio.to_thread(self._site.add_server)
            before, fault = self._site.holders(), monotonic()
            guests = [players[-1] for players in self._tables.values()]
            for guest in guests:
                guest.reload_page()
            async with asyncio.timeout(SECONDS_TO_RESUME):
                while any(guest.returned_at < fault for guest in guests):
                    await asyncio.sleep(0.02)
            after = self._site.holders()
            moved = [code for code in self._tables if after[code] is not before.get(code)]
            await self._time("add", moved, fault, _back_since(fault))
            if newcomer in after.values():
                return
        raise RuntimeError("no table moved to a new server")

    async def restart_postgres(self) -> None:
        fault = monotonic()
        await asyncio.to_thread(self._site.postgres.restart, "immediate")
        up = monotonic()
        await self._time("restart_postgres", self._tables, fault, lambda player: player.last_event_at > up)

    async def _stop(self, mishap: str, how: signal.Signals) -> None:
        server, codes = self._busiest()
        fault = monotonic()
        server.process.send_signal(how)
        await self._time(mishap, codes, fault, _back_since(fault))
        status = await asyncio.to_thread(server.process.wait, 20)
        if how == signal.SIGTERM and status:
            raise RuntimeError(f"a drained server ended with status {status}:\n{server.output}")
        await asyncio.to_thread(self._site.start_again, server)

    def _busiest(self) -> tuple[ServerProcess, list[str]]:
        """Of those with both games, if there is one."""
        held = defaultdict(list)
        for code, server in self._site.holders().items():
            held[server].append(code)
        return max(held.items(), key=lambda h: (len({self._tables[c][0].game for c in h[1]}), len(h[1])))

    async def _time(
        self, mishap: str, codes: Iterable[str], fault: float, playing: Callable[[Player], bool]
    ) -> None:
        waiting = set(codes)
        while waiting:
            if monotonic() - fault > SECONDS_TO_RESUME:
                raise RuntimeError(f"after {mishap}, play never went on at {sorted(waiting)}")
            await asyncio.sleep(0.02)
            for code in [code for code in waiting if all(map(playing, self._tables[code]))]:
                waiting.remove(code)
                players = self._tables[code]
                self.resumed[mishap].append(monotonic() - fault)
                self.reconnected[mishap].append(max(0, *(player.returned_at - fault for player in players)))
                self.games_hit[mishap].add(players[0].game)


def _back_since(fault: float) -> Callable[[Player], bool]:
    """An event that was already on its way down the old socket does not count."""
    return lambda player: fault < player.returned_at < player.last_event_at


ESSENTIALS = ("kill", "freeze", "add", "restart_postgres")


async def _play(site: Site, plan: Iterable[str], tables: int, seed: int) -> tuple[Evening, Mishaps]:
    rng = Random(seed)
    async with party(site.door, tables, rng) as evening:
        mishaps = Mishaps(site, evening)
        for mishap in plan:
            await asyncio.sleep(rng.uniform(0.2, 1))
            await getattr(mishaps, mishap)()
        await close_evening(evening, site.door)
    return evening, mishaps


def survive(plan: Iterable[str], tables: int, seed: int) -> Message:
    """`plan` names methods of `Mishaps`."""
    with hosted_site(servers=3) as site:
        # Not uvloop, which logs an error for each TLS socket that a player cuts off.
        evening, mishaps = asyncio.run(_play(site, plan, tables, seed))
        if stopped := [server for server in site.servers if server.process.poll() is not None]:
            raise RuntimeError(f"a server stopped by itself:\n{stopped[0].output}")
    faults = evening.audit()
    kinds = Counter(kind for kind, _ in faults)
    return {
        "lost": kinds["lost"],
        "doubled": kinds["doubled"],
        "two_histories": kinds["forked"],
        "worst_resume_seconds": round(max(mishaps.resumed["kill"]), 2),
        "worst_resume_after_freeze_seconds": round(max(mishaps.resumed["freeze"]), 2),
        "mishaps": {
            mishap: {
                "tables_hit": len(seconds),
                "games_hit": sorted(mishaps.games_hit[mishap]),
                "worst_reconnect_seconds": round(max(mishaps.reconnected[mishap]), 2),
                "median_resume_seconds": round(percentile(seconds, 0.5), 2),
                "worst_resume_seconds": round(max(seconds), 2),
            }
            for mishap, seconds in mishaps.resumed.items()
        },
        "games_finished": dict(Counter(seen.game for seen in evening.games.values() if seen.record)),
        "events_seen": sum(len(seen.effects) for seen in evening.games.values()),
        "moves_unanswered": evening.unanswered,
        "moves_resent": evening.resent,
        "faults": [text for _, text in faults],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--quick", action="store_true", help="one round and 8 tables, in under 50 s")
    parser.add_argument("--rounds", type=int, default=3, help="of every mishap; each takes under a minute")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("--rounds must be at least 1")
    plan, tables = (ESSENTIALS, 8) if options.quick else ((*ESSENTIALS, "drain") * options.rounds, 24)
    report = survive(plan, tables, options.seed)
    if options.json:
        print(json.dumps(report, indent=2))
    else:
        mishaps = report.pop("mishaps")
        print("\n".join(f"{name}: {figure}" for name, figure in (report | mishaps).items()))
    sys.exit(bool(report["faults"]))


if __name__ == "__main__":
    main()

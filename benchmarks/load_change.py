"""What a change costs the server: this checkout's CPU time for a move, beside an earlier commit's.

Both run at once with load.py's players, so a shared machine's drift hits both alike. At a human pace they
play side by side; flat out they take turns. Each run starts new processes, in the other order.
"""

import argparse
import asyncio
import io
import json
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from statistics import median

from harness import run
from load import PACED_INTERVAL, RULES, allow_many_sockets, flat_out
from load_crowd import Figures, crowd_at
from load_servers import Server, our_server

from pizzanight import locales

CHECKOUT = Path(__file__).parent.parent


def unpack(commit: str, folder: Path) -> Path:
    archive = subprocess.run(["git", "archive", commit, "src"], cwd=CHECKOUT, capture_output=True)
    if archive.returncode:
        sys.exit(f"git has no commit {commit!r} here")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder)
    return folder / "src"


async def side_by_side(servers: Sequence[Server], tables: int, seconds: float) -> list[Figures]:
    async with AsyncExitStack() as stack:
        crowds = [
            await stack.enter_async_context(crowd_at(s, tables, RULES, PACED_INTERVAL)) for s in servers
        ]
        await asyncio.sleep(2 * PACED_INTERVAL)
        return await asyncio.gather(*(crowd.measure(seconds) for crowd in crowds))


def cost_ratios(earlier: Path, options: argparse.Namespace, swapped: bool) -> dict[str, float]:
    with our_server(options.language) as now, our_server(source=earlier) as before:
        servers = [before, now] if swapped else [now, before]
        ratios = {}
        for pace, play in (("flat_out", flat_out), ("paced", side_by_side)):
            figures = run(play(servers, options.tables, options.seconds))
            costs = [figures[servers.index(server)]["cpu_ms_per_move"] for server in (now, before)]
            ratios[pace] = costs[0] / costs[1]
        return ratios


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("commit", help="the baseline, from edaf796 on; its players read English")
    parser.add_argument(
        "--language", default="en", choices=locales.codes(), help="of this checkout's players"
    )
    parser.add_argument("--tables", type=int, default=100, help="on each server")
    parser.add_argument("--seconds", type=float, default=8, help="the length of a measured window")
    parser.add_argument("--runs", type=int, default=6)
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    options = parser.parse_args()
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder:
        earlier = unpack(options.commit, Path(folder))
        runs = [cost_ratios(earlier, options, swapped=number % 2 == 1) for number in range(options.runs)]
    ratios = {pace: sorted(each[pace] for each in runs) for pace in ("paced", "flat_out")}
    if options.json:
        print(json.dumps({f"{pace}_cost_ratio": median(each) for pace, each in ratios.items()} | ratios))
        return
    for pace, each in ratios.items():
        print(f"{pace:9} {median(each):.3f} × the CPU of {options.commit} ({each[0]:.3f} to {each[-1]:.3f})")


if __name__ == "__main__":
    main()

"""How long `pizzanight print` takes from start to exit, beside a command that only starts. Unix only.

python benchmarks/printing.py
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from threading import Timer

RUNS = 3
CLASS_SET = "--backs --sets 10"
LARGEST_DECK = (
    "--set toppings=pepperoni,mushroom,olive,pepper,pineapple,onion,basil,anchovy"
    " --set copies=30 --set combos=40 --set sauces=20"
)
CASES = {
    "All or Nothing": "all-or-nothing",
    "Slice": "slice",
    "Slice, 10 sets with backs": f"slice {CLASS_SET}",
    "The same with the largest deck, 370 cards": f"slice {CLASS_SET} {LARGEST_DECK}",
    "All or Nothing, for a print shop": "all-or-nothing --for print-shop",
    "Slice, for a print shop": "slice --for print-shop",
    "The largest deck, for a print shop": f"slice --for print-shop {LARGEST_DECK}",
    "All or Nothing, for Tabletop Simulator": "all-or-nothing --for tabletop",
    "Slice, for Tabletop Simulator": "slice --for tabletop",
    "The largest deck, for Tabletop Simulator": f"slice --for tabletop {LARGEST_DECK}",
}


def timed(*arguments: str) -> tuple[float, float, float]:
    """The median seconds on the clock, seconds of CPU, and megabytes of memory at the peak."""
    wall, cpu, memory = map(median, zip(*(_run(arguments) for _ in range(RUNS)), strict=True))
    return wall, cpu, memory


def _run(arguments: tuple[str, ...]) -> tuple[float, float, float]:
    start, command = time.perf_counter(), [sys.executable, "-m", "pizzanight", *arguments]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        deadline = Timer(60, process.kill)
        deadline.start()
        _, status, used = os.wait4(process.pid, 0)
        deadline.cancel()
    if status:
        sys.exit(f"pizzanight {' '.join(arguments)} failed")
    peak = used.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return time.perf_counter() - start, used.ru_utime + used.ru_stime, peak


def main() -> None:
    _, baseline, _ = timed("--version")
    print("| File | Clock | CPU | CPU against `--version` | Memory | Size |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "cards"
        for label, arguments in CASES.items():
            wall, cpu, memory = timed("print", *arguments.split(), "--output", str(output))
            times = f"{wall:.1f} s | {cpu:.1f} s | {cpu / baseline:.1f} ×"
            print(f"| {label} | {times} | {memory:.0f} MB | {output.stat().st_size / 1e6:.2f} MB |")


if __name__ == "__main__":
    main()

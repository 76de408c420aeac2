"""How long `pizzanight print` takes from start to exit, beside a command that only starts. Unix only.

python benchmarks/printing.py
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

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
}


def timed(*arguments: str) -> tuple[float, float]:
    """The median seconds on the clock, and of CPU."""
    walls, cpus = [], []
    for _ in range(RUNS):
        start, used = time.perf_counter(), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        command = [sys.executable, "-m", "pizzanight", *arguments]
        subprocess.run(command, check=True, capture_output=True, timeout=60)
        walls.append(time.perf_counter() - start)
        cpus.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used)
    return median(walls), median(cpus)


def main() -> None:
    _, baseline = timed("--version")
    print("| PDF | Clock | CPU | CPU against `--version` | Size |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "cards.pdf"
        for label, arguments in CASES.items():
            wall, cpu = timed("print", *arguments.split(), "--output", str(output))
            size = output.stat().st_size / 1e6
            print(f"| {label} | {wall:.1f} s | {cpu:.1f} s | {cpu / baseline:.1f} × | {size:.2f} MB |")


if __name__ == "__main__":
    main()

"""With "Even it out", does a child win as many games of Slice as an adult whose hands are 300 ms quicker?

The tables are real, on a simulated clock. The people are models: see tests/support/hands.py. Each family
plays one game without head starts, and at a new table three games with them. All of it is seeded.
"""

import argparse
import json
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, stdev

from harness import Message

from pizzanight.table.storage import SaveSetup
from tests.support.hands import ADULT, CHILD, Family, Person

UNEVEN_CHILD = replace(CHILD, spread=0.25)
CASES = {
    "two": [CHILD, ADULT],
    "two-uneven": [UNEVEN_CHILD, ADULT],
    "two-careless": [replace(CHILD, overlooks=0.25, blunders=0.03), ADULT],
    "two-dawdler": [CHILD, replace(ADULT, dawdles=0.5)],
    "four": [CHILD, ADULT, ADULT, ADULT],
    "four-uneven": [UNEVEN_CHILD, ADULT, ADULT, ADULT],
}
"""The child has the first seat."""
LATER_GAMES = 2
SAVES_IN_ANY_GAME = 2


def percent(by_family: Sequence[float]) -> str:
    """With its 95% interval. One family's games are not independent, so each family counts once."""
    return f"{fmean(by_family):.1%} ± {196 * stdev(by_family) / len(by_family) ** 0.5:.1f}"


def play(family: Family) -> tuple[bool, int]:
    """Whether the child won a game, and how often head starts changed in it."""
    family.ledger.changes.clear()
    won = family.play_a_game() == 0
    return won, sum(isinstance(change, SaveSetup) for change in family.ledger.changes) - SAVES_IN_ANY_GAME


def measure(people: Sequence[Person], families: int) -> Message:
    without, first, later, leads = [], [], [], []
    for seed in range(families):
        without.append(Family(people, even=False, seed=seed).play_a_game() == 0)
        family = Family(people, seed=seed)
        first.append(play(family))
        leads.append(family.head_starts[0] - fmean(family.head_starts[1:]))
        later.append([play(family) for _ in range(LATER_GAMES)])
    return {
        "child_wins_without": percent(without),
        "child_wins_first_game": percent([won for won, _ in first]),
        "child_wins_later_games": percent([fmean(won for won, _ in games) for games in later]),
        "head_start_after_first_game_ms": f"{fmean(leads):.0f} (s.d. {stdev(leads):.0f})",
        "changes_in_first_game": round(fmean(changes for _, changes in first), 1),
        "changes_in_a_later_game": round(fmean(changes for games in later for _, changes in games), 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--case", choices=CASES, action="append", help="only this one; may be repeated")
    parser.add_argument("--families", type=int, default=400, help="for each case")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    if arguments.families < 2:
        parser.error("--families must be at least 2")
    results = {case: measure(CASES[case], arguments.families) for case in arguments.case or CASES}
    if arguments.json:
        print(json.dumps(results))
        return
    for case, figures in results.items():
        print(case, *(f"  {name.replace('_', ' '):34}{value}" for name, value in figures.items()), sep="\n")


if __name__ == "__main__":
    main()

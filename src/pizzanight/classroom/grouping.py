"""Splitting pupils into tables."""

from collections.abc import Callable, Sequence
from functools import cache
from random import Random

from pizzanight.classroom.plans import FEWEST_AT_A_TABLE, MOST_AT_A_TABLE
from pizzanight.classroom.roll import Pupil, Roll
from pizzanight.classroom.storage import Score

ALONE = 1000
MIXED_LEVELS = 10
"""What a table costs, beside the square of how far it is from the size that was asked for."""


def into_tables(
    pupils: Sequence[Pupil], roll: Roll, score_of: Callable[[Pupil], Score], rng: Random
) -> list[list[Pupil]]:
    """Those who share a device stay together, and so, where they can, do those at one level."""

    def level(pupil: Pupil) -> int:
        return roll.plan.with_(pupil.differences).level

    def standing(sharing: list[Pupil]) -> tuple[int, float]:
        score = sum(map(score_of, sharing), Score(4, 3))  # So that two sums do not decide it.
        return min(map(level, sharing)), score.right / score.tried if roll.plan.grouping == "similar" else 0

    def cost(table: list[Pupil]) -> int:
        mixed = len(set(map(level, table))) - 1
        alone = len(table) < FEWEST_AT_A_TABLE
        return (len(table) - roll.plan.table_size) ** 2 + MIXED_LEVELS * mixed + ALONE * alone

    line = by_device(pupils)
    rng.shuffle(line)
    line.sort(key=standing)

    @cache
    def cheapest(start: int) -> tuple[int, list[list[Pupil]]]:
        """The best way to cut the line into tables, from this place on."""
        ways = []
        for end in range(start + 1, min(start + MOST_AT_A_TABLE, len(line)) + 1):
            table = [pupil for sharing in line[start:end] for pupil in sharing]
            if len(table) <= MOST_AT_A_TABLE:
                rest, tables = cheapest(end)
                ways.append((cost(table) + rest, [table, *tables]))
        return min(ways, key=lambda way: way[0], default=(0, []))

    return cheapest(0)[1]


def by_device(pupils: Sequence[Pupil]) -> list[list[Pupil]]:
    sharing: dict[str | None, list[Pupil]] = {}
    for pupil in pupils:
        sharing.setdefault(pupil.device, []).append(pupil)
    return list(sharing.values())

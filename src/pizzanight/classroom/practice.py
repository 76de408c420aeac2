"""Chooses the sums for each pupil's practice sheet."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from random import Random

import msgspec

from pizzanight.classroom.plans import LEVELS
from pizzanight.classroom.report_figures import FEWEST_TO_JUDGE, grouped, missed_sums
from pizzanight.classroom.roll import Roll
from pizzanight.classroom.skills import Skill, skill_of
from pizzanight.classroom.storage import Answer
from pizzanight.games.values import Sum

SUMS_ON_A_SHEET = 10
LARGEST_CHANGE = 9


class Sheet(msgspec.Struct, frozen=True):
    name: str
    sums: list[Sum]


def practice_sheets(roll: Roll, answers: Iterable[Answer]) -> list[Sheet]:
    """By name. The same answers give the same sheets, so that a lost key can be printed again."""
    own = grouped(answers, lambda answer: answer.pupil)
    return [
        Sheet(pupil.name, sums_for(own.get(pupil.id, []), roll.plan_for(pupil).level, Random(pupil.id)))
        for pupil in sorted(roll.pupils, key=lambda pupil: pupil.name.casefold())
    ]


def sums_for(answers: Sequence[Answer], level: int, rng: Random) -> list[Sum]:
    """Their missed sums, then more of the same skills, then some of every skill. The smallest come first."""
    # The class's level may have changed since, so go by the sums that they met, if there are enough.
    least = LEVELS[0] if len(answers) >= FEWEST_TO_JUDGE else level
    spare = _sums_up_to(max([least, *(max(answer.before, answer.after) for answer in answers)]), rng)
    missed = [each.sum for each in missed_sums(answers)[:SUMS_ON_A_SHEET]]
    alike = _in_turn(spare[skill] for skill in dict.fromkeys(skill_of(s.before, s.after) for s in missed))
    chosen = list(dict.fromkeys([*missed, *alike, *_in_turn(spare.values())]))[:SUMS_ON_A_SHEET]
    return sorted(chosen, key=lambda asked: max(asked.before, asked.after))


def _sums_up_to(largest: int, rng: Random) -> dict[Skill, list[Sum]]:
    sums: dict[Skill, list[Sum]] = {skill: [] for skill in Skill}
    for before in range(1, largest + 1):
        for after in range(1, largest + 1):
            if 0 < abs(after - before) <= LARGEST_CHANGE:
                sums[skill_of(before, after)].append(Sum(before, after))
    for alike in sums.values():
        rng.shuffle(alike)
    return sums


def _in_turn(piles: Iterable[list[Sum]]) -> list[Sum]:
    return [asked for layer in zip_longest(*piles) for asked in layer if asked is not None]

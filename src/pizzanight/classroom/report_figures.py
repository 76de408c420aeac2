"""What some answers add up to, and whether they are enough to judge by."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import median
from typing import TypeVar

from pizzanight.classroom.skills import Skill, Slip, Strand, skill_of, slip_of
from pizzanight.classroom.storage import Answer
from pizzanight.games.values import Sum

FEWEST_TO_JUDGE = 5
SECURE_PERCENT = 70
STRONG_PERCENT = 80
MISSES_BEYOND_LUCK = 4

Key = TypeVar("Key")


@dataclass(frozen=True)
class Figures:
    tried: int
    right: int
    """First time."""
    typical_ms: int | None
    """The median."""
    slips: Counter[Slip]
    """One for each missed sum, by its first answer: later ones follow a hint."""

    @property
    def missed(self) -> int:
        return self.tried - self.right

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means every one."""
        return 100 * self.right // self.tried if self.tried else 0

    @property
    def judged(self) -> bool:
        return self.tried >= FEWEST_TO_JUDGE

    @property
    def strong(self) -> bool:
        return self.judged and self.percent >= STRONG_PERCENT

    @property
    def weak(self) -> bool:
        """A pupil who gets nine in ten right looks like this by chance about one time in thirty at most."""
        beyond_luck = self.missed >= min(MISSES_BEYOND_LUCK, self.right)
        return self.judged and self.percent < SECURE_PERCENT and beyond_luck

    @property
    def commonest_slip(self) -> Slip | None:
        """Once is not a habit."""
        named = (slip for slip in Slip if slip is not Slip.OTHER and self.slips[slip] > 1)
        return max(named, key=self.slips.__getitem__, default=None)


@dataclass(frozen=True)
class MissedSum:
    sum: Sum
    first_answers: list[int]
    """One for each time that it was missed."""


def figures_of(answers: Sequence[Answer]) -> Figures:
    slips = Counter(slip_of(a.before, a.after, a.wrong_answers[0]) for a in answers if a.wrong_answers)
    times = [answer.ms for answer in answers if answer.ms is not None]
    return Figures(len(answers), len(answers) - slips.total(), round(median(times)) if times else None, slips)


def figures_by_skill(answers: Iterable[Answer]) -> dict[Skill, Figures]:
    """For the skills that were tried, in their own order."""
    groups = grouped(answers, lambda answer: skill_of(answer.before, answer.after))
    return {skill: figures_of(groups[skill]) for skill in Skill if skill in groups}


def weak_strand(skills: dict[Skill, Figures]) -> Strand | None:
    """The weakest that accounts for the trouble: it is weak, and the other sums are not."""
    total = partial(_total, skills)
    weak = (s for s in Strand if total(s.value).weak and not total(skills.keys() - s.value).weak)
    return min(weak, key=lambda strand: total(strand.value).percent, default=None)


def weak_beyond(strand: Strand, worst: Collection[Skill], skills: dict[Skill, Figures]) -> bool:
    """Whether the strand is weak even without its worst skill, which then does not tell the whole story."""
    return _total(skills, {*strand.value}.difference(worst)).weak


def _total(skills: dict[Skill, Figures], chosen: Collection[Skill]) -> Figures:
    parts = [figures for skill, figures in skills.items() if skill in chosen]
    return Figures(sum(part.tried for part in parts), sum(part.right for part in parts), None, Counter())


def missed_sums(answers: Sequence[Answer]) -> list[MissedSum]:
    """The most often missed first, and then those of later lessons."""
    missed = grouped((a for a in reversed(answers) if a.wrong_answers), lambda a: Sum(a.before, a.after))
    sums = [MissedSum(asked, [a.wrong_answers[0] for a in tries]) for asked, tries in missed.items()]
    return sorted(sums, key=lambda each: -len(each.first_answers))


def grouped(answers: Iterable[Answer], key: Callable[[Answer], Key]) -> dict[Key, list[Answer]]:
    groups = defaultdict(list)
    for answer in answers:
        groups[key(answer)].append(answer)
    return dict(groups)

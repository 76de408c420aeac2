"""The figures for each pupil and for the class, in one lesson or in all."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter

from pizzanight.classroom.report_changes import Change, verdict_on
from pizzanight.classroom.report_figures import (
    Figures,
    MissedSum,
    figures_by_skill,
    figures_of,
    grouped,
    missed_sums,
    weak_strand,
)
from pizzanight.classroom.roll import Pupil, Roll
from pizzanight.classroom.skills import Skill
from pizzanight.classroom.storage import Answer


@dataclass(frozen=True)
class Results:
    overall: Figures
    skills: dict[Skill, Figures]
    missed: list[MissedSum]
    lessons: dict[int, Figures]
    """In order, up to the one that is reported."""
    change: Change | None
    """Since their lesson before; for all lessons, from their first to their latest."""

    @property
    def weak_skills(self) -> list[Skill]:
        """The weakest first."""
        weak = [skill for skill, figures in self.skills.items() if figures.weak]
        return sorted(weak, key=lambda skill: (self.skills[skill].percent, -self.skills[skill].missed))

    @property
    def best_skill(self) -> Skill | None:
        """Only if it is worth praising."""
        strong = [skill for skill, figures in self.skills.items() if figures.strong]
        return max(strong, key=lambda skill: self.skills[skill].percent, default=None)

    @property
    def needs_help(self) -> bool:
        """Misses may be spread too thinly to show in any one skill."""
        return self.overall.weak or bool(self.weak_skills or weak_strand(self.skills))


@dataclass(frozen=True)
class PupilResults:
    pupil: Pupil
    results: Results


@dataclass(frozen=True)
class Report:
    whole_class: Results
    pupils: list[PupilResults]
    """Those who need help, the neediest first; then the rest by name."""

    @property
    def needing_help(self) -> list[PupilResults]:
        return [row for row in self.pupils if row.results.needs_help]

    def weak_in(self, skill: Skill) -> list[Pupil]:
        return [row.pupil for row in self.pupils if skill in row.results.weak_skills]


def make_report(roll: Roll, answers: Sequence[Answer], lesson: int | None) -> Report:
    """`lesson` is `None` for all. Answers from earlier lessons show the change."""
    on_roll = {pupil.id for pupil in roll.pupils}
    answers = [a for a in answers if a.pupil in on_roll and (lesson is None or a.lesson <= lesson)]
    own = grouped(answers, attrgetter("pupil"))
    rows = [PupilResults(pupil, results_of(own.get(pupil.id, []), lesson)) for pupil in roll.pupils]
    return Report(results_of(answers, lesson), sorted(rows, key=_place))


def results_of(answers: Sequence[Answer], lesson: int | None) -> Results:
    lessons: dict[int, list[Answer]] = dict(sorted(grouped(answers, attrgetter("lesson")).items()))
    reported = answers if lesson is None else lessons.get(lesson, [])
    change = None
    if reported and len(numbers := list(lessons)) > 1:
        since = numbers[0 if lesson is None else -2]
        change = Change(since, verdict_on(lessons[since], lessons[numbers[-1]]))
    history = {number: figures_of(its_answers) for number, its_answers in lessons.items()}
    return Results(figures_of(reported), figures_by_skill(reported), missed_sums(reported), history, change)


def _place(row: PupilResults) -> tuple[int, str]:
    return row.results.overall.percent if row.results.needs_help else 100, row.pupil.name.casefold()

"""Skills, slips, figures and changes."""

from random import Random

import pytest

from pizzanight.classroom.report import make_report, results_of
from pizzanight.classroom.report_changes import Change, verdict_on
from pizzanight.classroom.report_figures import figures_of
from pizzanight.classroom.skills import Skill, Slip, skill_of, slip_of
from pizzanight.classroom.storage import Answer
from tests.support.reported_class import roll_of, tries

EDGES = {
    Skill.ADD_WITHIN: "0+3 4+3 7+3 9+1",
    Skill.ADD_CROSSING: "9+2 8+5 2+9 18+5 19+2",
    Skill.ADD_BEYOND: "10+2 12+4 17+3 20+4",
    Skill.TAKE_WITHIN: "3-3 7-3 10-4",
    Skill.TAKE_CROSSING: "11-2 13-5 21-2 23-5",
    Skill.TAKE_BEYOND: "13-3 16-4 20-4 24-4",
}


@pytest.mark.parametrize("skill", Skill)
def test_a_sum_crosses_ten_only_if_it_must_be_split_there(skill):
    for written in EDGES[skill].split():
        before, change = int(written[:-2]), int(written[-2:])
        assert skill_of(before, before + change) is skill, written
    assert skill_of(*skill.value) is skill


@pytest.mark.parametrize(
    ("before", "after", "answer", "slip"),
    [
        (8, 13, 12, Slip.OUT_BY_ONE),
        (13, 8, 9, Slip.OUT_BY_ONE),
        (8, 13, 3, Slip.WRONG_SIGN),
        (7, 4, 10, Slip.WRONG_SIGN),
        (3, 8, 2, Slip.WRONG_SIGN),
        (12, 16, 6, Slip.OUT_BY_TEN),
        (4, 7, 9, Slip.OTHER),
    ],
)
def test_slips(before, after, answer, slip):
    assert slip_of(before, after, answer) is slip


def test_a_missed_sum_is_one_slip_and_the_typical_time_is_the_median():
    tried = [([], 1000), ([12, 3, 14], 2000), ([14], 600_000), ([3], None), ([], 2500)]
    figures = figures_of([Answer(1, 1, 8, 13, wrong, ms) for wrong, ms in tried])
    assert (figures.tried, figures.right, figures.percent, figures.typical_ms) == (5, 2, 40, 2250)
    assert figures.slips == {Slip.OUT_BY_ONE: 2, Slip.WRONG_SIGN: 1}
    assert figures.commonest_slip is Slip.OUT_BY_ONE
    assert figures_of(tries(5, 1)).commonest_slip is None


@pytest.mark.parametrize(
    ("right", "missed", "weak"),
    [(0, 4, False), (2, 3, True), (3, 2, False), (4, 3, False), (9, 4, True), (7, 3, False), (70, 30, False)],
)
def test_needing_help_takes_more_than_bad_luck(right, missed, weak):
    assert figures_of(tries(right, missed)).weak is weak


@pytest.mark.parametrize(
    ("earlier", "later", "verdict"),
    [
        (tries(6, 14), tries(17, 3), "better"),
        (tries(17, 3), tries(6, 14), "worse"),
        (tries(12, 8), tries(17, 3), "steady"),
        (tries(20, 0), tries(20, 0), "steady"),
        (tries(0, 9), tries(20, 0), "too-few"),
        (tries(20, 0), tries(2, 18, Skill.ADD_CROSSING), "too-few"),
        (tries(20, 0), tries(10, 0) + tries(2, 18, Skill.ADD_CROSSING), "steady"),
        (tries(5, 15) + tries(60, 0, pupil=2), tries(5, 15), "steady"),
    ],
)
def test_a_change_compares_like_with_like(earlier, later, verdict):
    assert verdict_on(earlier, later) == verdict


def test_noise_is_seldom_a_change():
    rng = Random(1)

    def lesson():
        missed = sum(rng.random() < 0.3 for _ in range(30))
        return tries(30 - missed, missed)

    assert sum(verdict_on(lesson(), lesson()) != "steady" for _ in range(500)) <= 5


def test_a_change_skips_an_absence_and_all_lessons_span_first_to_last():
    answers = tries(2, 18) + tries(19, 1, lesson=2) + tries(18, 2, lesson=4)
    assert results_of(answers, 4).change == Change(2, "steady")
    assert results_of(answers, None).change == Change(1, "better")
    assert results_of(answers[:20], 1).change is None


def test_a_report_holds_one_lesson_and_only_pupils_on_the_roll():
    answers = tries(9, 1) + tries(1, 5, pupil=3, lesson=2) + tries(4, 0, lesson=2) + tries(7, 0, lesson=3)
    report = make_report(roll_of(["bo", "Ada", "Cy"], 3), answers + tries(5, 5, pupil=9, lesson=2), 2)
    rows = [(row.pupil.name, row.results.overall.right, row.results.overall.tried) for row in report.pupils]
    assert rows == [("Cy", 1, 6), ("Ada", 0, 0), ("bo", 4, 4)]
    lessons = report.whole_class.lessons
    assert {number: (each.right, each.tried) for number, each in lessons.items()} == {1: (9, 10), 2: (5, 10)}

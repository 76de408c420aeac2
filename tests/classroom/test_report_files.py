"""The spreadsheet, and the choice of sums to practise."""

import csv
from random import Random

import pytest

from pizzanight.classroom.plans import LEVELS
from pizzanight.classroom.practice import practice_sheets, sums_for
from pizzanight.classroom.skills import Skill, skill_of
from pizzanight.classroom.spreadsheet import as_text, spreadsheet
from pizzanight.classroom.storage import Answer
from pizzanight.games.values import Sum
from pizzanight.language import ENGLISH
from tests.support.reported_class import roll_of, tries


def test_the_spreadsheet_has_a_row_for_each_pupil_lesson_and_skill():
    answers = tries(3, 2) + tries(1, 0, Skill.TAKE_CROSSING, lesson=2, ms=None) + tries(0, 1, pupil=2)
    saved = spreadsheet(roll_of(['ليلى, "Lulu"', "=1+1", "Absent"], 2), answers, ENGLISH)
    assert saved.startswith(b"\xff\xfe")
    assert ["|".join(row) for row in csv.reader(saved.decode("utf-16").splitlines(), "excel-tab")] == [
        "Pupil number|Name|Lesson|Began (UTC)|Skill|Sums tried|Right first time|Typical time (ms)"
        "|Out by one|Wrong sign|Out by ten|Other slips",
        "2|'=1+1|1|2026-09-28 14:13|adding within ten|1|0|2000|1|0|0|0",
        '1|ليلى, "Lulu"|1|2026-09-28 14:13|adding within ten|5|3|2000|2|0|0|0',
        '1|ليلى, "Lulu"|2|2026-10-05 14:13|taking away across ten|1|1||0|0|0|0',
    ]


def test_only_a_name_that_would_not_stay_text_is_marked():
    for name in ("=1+1", "+1", "-1", "@x", "007", "1/2", "1e3", "٣", "#N/A", "'Bo", "True", "May 2", "Rs 5"):
        assert as_text(name) == f"'{name}"
    for name in ("Ada", "May", "Pupil 12", "Ravi 2", "Zoë", "O'Neil", "आरव"):
        assert as_text(name) == name


def test_a_sheet_holds_the_missed_sums_and_more_of_their_skill():
    answers = [
        *tries(9, 0, Skill.ADD_BEYOND),
        Answer(1, 1, 13, 8, [9], None),
        Answer(1, 1, 11, 9, [13], None),
    ]
    sums = sums_for(answers, 24, Random(1))
    assert len(set(sums)) == 10
    assert {Sum(13, 8), Sum(11, 9)} < set(sums)
    assert {skill_of(each.before, each.after) for each in sums} == {Skill.TAKE_CROSSING}
    assert max(each.before for each in sums) <= 16


def test_of_many_missed_sums_the_commonest_and_latest_are_kept():
    answers = [Answer(1, 1, before, before + 2, [0], None) for before in (1, 1, *range(2, 16))]
    assert [each.before for each in sums_for(answers, 20, Random(1))] == [1, *range(7, 16)]


@pytest.mark.parametrize("level", LEVELS)
def test_a_pupil_with_no_sums_gets_a_mix_at_their_level(level):
    sums = sums_for([], level, Random(1))
    assert len(set(sums)) == 10
    assert all(0 < number <= level for each in sums for number in (each.before, each.after))
    assert len({skill_of(each.before, each.after) for each in sums}) == (6 if level > 10 else 2)


def test_sheets_are_by_name_and_can_be_made_again():
    roll = roll_of(["Cy", "ada"])
    assert [sheet.name for sheet in practice_sheets(roll, tries(5, 1))] == ["ada", "Cy"]
    assert practice_sheets(roll, tries(5, 1)) == practice_sheets(roll, tries(5, 1))

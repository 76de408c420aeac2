"""The sentence that heads a report."""

import pytest

from pizzanight.classroom.report import make_report
from pizzanight.classroom.report_headline import headline
from pizzanight.classroom.skills import Skill, Strand
from tests.support.reported_class import NAMES, roll_of, tries

FINE = tries(9, 1, pupil=1) + tries(9, 1, pupil=2) + tries(9, 1, pupil=3)


def stuck(*pupils, skill=Skill.TAKE_CROSSING):
    return [answer for pupil in pupils for answer in tries(1, 5, skill, pupil=pupil)]


def thinly(strand, missed):
    return [answer for skill in strand.value for answer in tries(0, missed, skill)]


@pytest.mark.parametrize(
    ("answers", "sentence"),
    [
        ([], "No sums yet: they are asked only in All or Nothing, with Say the count on."),
        (tries(0, 4), "There are too few sums to say who needs help."),
        (FINE, "Nobody stands out as needing help."),
        (FINE[:24], "Nobody stands out as needing help, but 1 pupil has tried too few sums to judge."),
        (tries(20, 0), "Nobody stands out as needing help."),
        (
            tries(20, 0)
            + [
                a for skill, n in zip(Strand.TAKING.value, (6, 4, 2), strict=True) for a in tries(0, n, skill)
            ],
            "Ada needs help with taking away.",
        ),
        (FINE + stuck(2), "Bo needs help with taking away across ten."),
        (FINE + stuck(1, 3), "Ada and Cy need help with taking away across ten."),
        (tries(20, 0) + thinly(Strand.TAKING, 2), "Ada needs help with taking away."),
        (tries(20, 0) + thinly(Strand.CROSSING, 3), "Ada needs help with crossing ten."),
        ([a for skill in Skill for a in tries(1, 1, skill)], "Ada needs help with a mix of sums."),
        (
            stuck(1, 3) + stuck(2, skill=Skill.ADD_WITHIN),
            "3 pupils need help: Ada and Cy with taking away across ten, Bo with adding within ten.",
        ),
    ],
)
def test_it_says_who_needs_help_and_with_what(answers, sentence):
    assert headline(make_report(roll_of(NAMES[:3]), answers, 1)) == sentence


def test_of_many_it_names_the_neediest():
    answers = stuck(*range(1, 11)) + stuck(*range(11, 16), skill=Skill.ADD_CROSSING) + tries(0, 4, pupil=7)
    assert headline(make_report(roll_of(NAMES), answers, 1)) == (
        "15 pupils need help, most often with taking away across ten: start with Eli, Ada and Bo."
    )

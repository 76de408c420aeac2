"""The report as a CSV: a row for each pupil, lesson and skill that has sums.

Excel splits UTF-8 at the region's own list separator, and a `sep=` line makes it ignore the BOM. UTF-16
with tabs is the one form that it reads rightly everywhere. Whole numbers need no decimal mark.
"""

import csv
import re
from codecs import BOM_UTF16_LE
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from io import StringIO

from pizzanight.classroom.report_figures import figures_by_skill, grouped
from pizzanight.classroom.roll import Roll
from pizzanight.classroom.skills import Slip
from pizzanight.classroom.storage import Answer
from pizzanight.language import Language
from pizzanight.messages import msg, msg_in

MEDIA_TYPE = "text/csv; charset=utf-16"

HEADINGS = (
    msg("Pupil number"),
    msg_in("a player's", "Name"),
    msg_in("a heading", "Lesson"),
    msg_in("when a lesson began", "Began (UTC)"),
    msg_in("a heading", "Skill"),
    msg("Sums tried"),
    msg("Right first time"),
    msg("Typical time (ms)"),
    *(slip.label for slip in Slip),
)

_TRUTH = re.compile("true|false|vrai|faux|verdadei?ro|vero|falso|wahr|falsch|(on)?waar", re.IGNORECASE)
_MONTH_OR_MONEY = re.compile(
    r"jan|ene|gen|fe[bv]|ma[rygij]|mrt|mei|a[bpv]r|ju[nli]|giu|lug|aug|ago|se[pt]|o[cktu]t|nov|d[ei][cz]"
    r"|(rs?|kr|chf|usd|eur)(?![a-z])",
    re.IGNORECASE,
)


def spreadsheet(roll: Roll, answers: Iterable[Answer], language: Language) -> bytes:
    text = StringIO()
    writer = csv.writer(text, csv.excel_tab)
    writer.writerow(map(language.text, HEADINGS))
    writer.writerows(_rows(roll, answers, language))
    return BOM_UTF16_LE + text.getvalue().encode("utf-16-le", errors="replace")


def as_text(name: str) -> str:
    """With an apostrophe first, if a spreadsheet might run it or read it as a value. Quotes stop neither.

    >>> print(*map(as_text, ["Ada", "Ada 2", "=1+1", "007", "June 2"]), sep=" | ")
    Ada | Ada 2 | '=1+1 | '007 | 'June 2
    """
    like_a_date = any(map(str.isdigit, name)) and (_MONTH_OR_MONEY.match(name) or not name.isascii())
    return f"'{name}" if not name[:1].isalpha() or like_a_date or _TRUTH.fullmatch(name) else name


def _rows(roll: Roll, answers: Iterable[Answer], language: Language) -> Iterator[list[str | int | None]]:
    own = grouped(answers, lambda answer: answer.pupil)
    began = {
        lesson: f"{datetime.fromtimestamp(time, UTC):%Y-%m-%d %H:%M}"
        for lesson, time in roll.lessons_began.items()
    }
    for pupil in sorted(roll.pupils, key=lambda pupil: pupil.name.casefold()):
        name = as_text(pupil.name)
        for lesson, its_answers in sorted(grouped(own.get(pupil.id, []), lambda a: a.lesson).items()):
            for skill, figures in figures_by_skill(its_answers).items():
                yield [
                    *(pupil.id, name, lesson, began.get(lesson), language.text(skill.label)),
                    *(figures.tried, figures.right, figures.typical_ms),
                    *(figures.slips[slip] for slip in Slip),
                ]

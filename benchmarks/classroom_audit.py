"""Holds a teacher's CSV against the sums that the pupils sent, by a count of its own."""

import csv
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from io import StringIO
from statistics import median

from classroom_sums import SLIPS, Sum

TRIED, RIGHT, TIME = "Sums tried", "Right first time", "Typical time (ms)"

Rows = dict[tuple[str, str, str], dict[str, float]]
"""By name, lesson and skill, the figures under their headings."""


@dataclass
class Verdict:
    lost: int = 0
    extra: int = 0
    differing: int = 0
    """The sums of rows that have the right number of them, but another figure wrong."""
    faults: list[str] = field(default_factory=list)


def audit(sent: Mapping[str, Iterable[Sum]], report: bytes) -> Verdict:
    """`sent` is by pupil's name, and all of the first lesson."""
    ours, theirs, verdict = _count(sent), _read(report), Verdict()
    for key in sorted(ours.keys() | theirs.keys()):
        expected, found = ours.get(key, {}), theirs.get(key, {})
        if expected != found:
            short = int(expected.get(TRIED, 0) - found.get(TRIED, 0))
            verdict.lost += max(short, 0)
            verdict.extra += max(-short, 0)
            verdict.differing += 0 if short else int(expected.get(TRIED, 0))
            verdict.faults.append(f"{key}: sent {expected}, but the report has {found}")
    return verdict


def _count(sent: Mapping[str, Iterable[Sum]]) -> Rows:
    groups = defaultdict(list)
    for name, sums in sent.items():
        for one in sums:
            groups[name, "1", one.skill].append(one)
    return {
        key: {
            TRIED: len(sums),
            RIGHT: sum(not one.wrong_answers for one in sums),
            TIME: median(one.ms for one in sums),
            **{slip: sum(one.slip == slip for one in sums) for slip in SLIPS},
        }
        for key, sums in groups.items()
    }


def _read(report: bytes) -> Rows:
    rows: Rows = {}
    for row in csv.DictReader(StringIO(report.decode("utf-16"), newline=""), dialect=csv.excel_tab):
        figures = rows.setdefault((row["Name"], row["Lesson"], row["Skill"]), {})
        for heading in (TRIED, RIGHT, TIME, *SLIPS):  # Added up, so that a repeated row shows as extra sums.
            figures[heading] = figures.get(heading, 0) + int(row[heading] or 0)
    return rows

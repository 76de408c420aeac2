"""Whether one lesson went better than another, by more than luck."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from typing import Literal

from pizzanight.classroom.skills import Skill, skill_of
from pizzanight.classroom.storage import Answer

FEWEST_TO_COMPARE = 10
CLEAR_Z = 2.576
"""One chance in a hundred. At one in twenty, most reports on 35 pupils would hold a false change."""

Verdict = Literal["better", "worse", "steady", "too-few"]
Counts = Counter[tuple[int, Skill]]


@dataclass(frozen=True)
class Change:
    since: int
    """The earlier lesson."""
    verdict: Verdict


def verdict_on(earlier: Iterable[Answer], later: Iterable[Answer]) -> Verdict:
    """The Cochran–Mantel–Haenszel test, which compares each pupil only with themselves in the same skill.

    So harder sums, or a strong pupil's absence, do not read as a fall.
    """
    (tried_then, right_then), (tried_now, right_now) = _counts(earlier), _counts(later)
    shared = tried_then.keys() & tried_now.keys()
    if min(sum(tried[key] for key in shared) for tried in (tried_then, tried_now)) < FEWEST_TO_COMPARE:
        return "too-few"
    gain = variance = 0.0
    for key in shared:
        then, now, right = tried_then[key], tried_now[key], right_then[key] + right_now[key]
        both = then + now
        gain += right_now[key] - now * right / both
        variance += then * now * right * (both - right) / (both**2 * (both - 1))
    if abs(gain) - 0.5 <= CLEAR_Z * sqrt(variance):
        return "steady"
    return "better" if gain > 0 else "worse"


def _counts(answers: Iterable[Answer]) -> tuple[Counts, Counts]:
    keys = [((a.pupil, skill_of(a.before, a.after)), not a.wrong_answers) for a in answers]
    return Counter(key for key, _ in keys), Counter(key for key, right in keys if right)

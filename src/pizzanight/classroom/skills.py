"""Which skill a sum practises, and which slip a wrong answer is."""

from enum import Enum, auto

from pizzanight.games.values import Sum
from pizzanight.messages import Message, msg_in


class Skill(Enum):
    """Each value is an example, as its count before and after."""

    ADD_WITHIN = (4, 7)
    ADD_CROSSING = (8, 13)
    ADD_BEYOND = (12, 16)
    TAKE_WITHIN = (7, 4)
    TAKE_CROSSING = (13, 8)
    TAKE_BEYOND = (16, 12)

    @property
    def example(self) -> str:
        return written(Sum(*self.value))

    @property
    def label(self) -> Message:
        return _LABELS[self]


class Strand(Enum):
    """Skills that fail together. One lesson often has too few sums of each, but enough of them all."""

    ADDING = (Skill.ADD_WITHIN, Skill.ADD_CROSSING, Skill.ADD_BEYOND)
    TAKING = (Skill.TAKE_WITHIN, Skill.TAKE_CROSSING, Skill.TAKE_BEYOND)
    CROSSING = (Skill.ADD_CROSSING, Skill.TAKE_CROSSING)

    @property
    def label(self) -> Message:
        return _LABELS[self]


class Slip(Enum):
    OUT_BY_ONE = auto()
    WRONG_SIGN = auto()
    OUT_BY_TEN = auto()
    OTHER = auto()

    @property
    def label(self) -> Message:
        return _LABELS[self]


_LABELS: dict[Skill | Strand | Slip, Message] = {
    Skill.ADD_WITHIN: msg_in("a skill, alone or after 'help with': 4 + 3", "adding within ten"),
    Skill.ADD_CROSSING: msg_in("a skill, alone or after 'help with': 8 + 5", "adding across ten"),
    Skill.ADD_BEYOND: msg_in("a skill, alone or after 'help with': 12 + 4", "adding beyond ten"),
    Skill.TAKE_WITHIN: msg_in("a skill, alone or after 'help with': 7 − 3", "taking away within ten"),
    Skill.TAKE_CROSSING: msg_in("a skill, alone or after 'help with': 13 − 5", "taking away across ten"),
    Skill.TAKE_BEYOND: msg_in("a skill, alone or after 'help with': 16 − 4", "taking away beyond ten"),
    Strand.ADDING: msg_in("a skill, after 'help with'", "adding"),
    Strand.TAKING: msg_in("a skill, after 'help with'", "taking away"),
    Strand.CROSSING: msg_in("a skill, after 'help with': 8 + 5 and 13 − 5", "crossing ten"),
    Slip.OUT_BY_ONE: msg_in("a slip in a sum", "Out by one"),
    Slip.WRONG_SIGN: msg_in("a slip in a sum: plus for minus, or minus for plus", "Wrong sign"),
    Slip.OUT_BY_TEN: msg_in("a slip in a sum", "Out by ten"),
    Slip.OTHER: msg_in("a slip in a sum", "Other slips"),
}


def skill_of(before: int, after: int) -> Skill:
    """A sum crosses ten only if it must be split there, so starting or landing on a ten does not count.

    Twenty is a ten too: 18 + 5 is taught as 8 + 5 is.
    """
    low, high = min(before, after), max(before, after)
    adding, next_ten = after > before, low // 10 * 10 + 10
    if high <= 10:
        return Skill.ADD_WITHIN if adding else Skill.TAKE_WITHIN
    if high > next_ten:
        return Skill.ADD_CROSSING if adding else Skill.TAKE_CROSSING
    return Skill.ADD_BEYOND if adding else Skill.TAKE_BEYOND


def slip_of(before: int, after: int, answer: int) -> Slip:
    # Children who take away in 3 + 5 take the smaller from the larger. The sign comes first, as 8 + 5 = 3 is
    # out by ten only by chance.
    if answer == abs(2 * before - after):
        return Slip.WRONG_SIGN
    return {1: Slip.OUT_BY_ONE, 10: Slip.OUT_BY_TEN}.get(abs(answer - after), Slip.OTHER)


def written(asked: Sum) -> str:
    """
    >>> written(Sum(13, 8))
    '13 − 5'
    """
    change = asked.after - asked.before
    return f"{asked.before} {'+' if change > 0 else '−'} {abs(change)}"

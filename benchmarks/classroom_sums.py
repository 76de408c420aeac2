"""The sums that pupils are given, and the slips that they make. It uses none of the product's code."""

from dataclasses import dataclass
from random import Random

SLIPS = ("Out by one", "Wrong sign", "Out by ten", "Other slips")
"""As the English CSV heads them."""
SECOND_MISS_CHANCE = 0.25


@dataclass(frozen=True)
class Sum:
    """One pupil's answers to one sum."""

    before: int
    after: int
    ms: int
    """To the first answer."""
    wrong_answers: tuple[int, ...] = ()
    slip: str | None = None
    """The one that the first answer was made to be."""

    @property
    def skill(self) -> str:
        low, high = sorted((self.before, self.after))
        passes_a_ten = any(count % 10 == 0 for count in range(low + 1, high))
        where = "across" if passes_a_ten else "beyond" if high > 10 else "within"
        return f"{'adding' if self.after > self.before else 'taking away'} {where} ten"


def answer(before: int, after: int, ms: int, miss_chance: float, rng: Random) -> Sum:
    """The slip is chosen first and the answer made to fit, so no answer ever has to be classified."""
    if rng.random() >= miss_chance:
        return Sum(before, after, ms)
    ways = _ways_to_slip(before, after)
    slips = rng.sample(list(ways), 2 if rng.random() < SECOND_MISS_CHANCE else 1)
    return Sum(before, after, ms, tuple(rng.choice(ways[slip]) for slip in slips), slips[0])


def _ways_to_slip(before: int, after: int) -> dict[str, list[int]]:
    """An answer that would fit two slips is left out."""
    change = after - before
    near, by_ten, far = ([after - gap, after + gap] for gap in (1, 10, 3))
    ways = dict(zip(SLIPS, (near, [abs(before - change)], by_ten, far), strict=True))
    taken = [after, *(number for numbers in ways.values() for number in numbers)]
    clear = {slip: [n for n in numbers if n >= 0 and taken.count(n) == 1] for slip, numbers in ways.items()}
    return {slip: numbers for slip, numbers in clear.items() if numbers}

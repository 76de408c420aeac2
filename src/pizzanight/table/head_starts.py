"""Even it out: head starts that follow each player's own recent reactions. See docs/slice.md."""

from collections.abc import Iterable, Sequence
from heapq import nsmallest

from pizzanight.table.commands import LONGEST_HEAD_START_MS
from pizzanight.table.referee import Contest, in_ms
from pizzanight.table.setup import Setup

CARDS_KEPT = 40
FEWEST_HANDS = 2
STEP_MS = 50
LEEWAY_MS = 60
"""More than a step, so that a head start does not flicker between two."""
LATEST_HANDS = 15
SLOWEST_BELIEVED = 1.5
"""Times the third quickest of the latest hands: whoever can be that quick gains little by dawdling."""


def even_it_out(setup: Setup, even: bool) -> None:
    if setup.even and not even:
        for seat in setup.everyone:
            seat.head_start_ms = 0
    setup.even = even
    set_head_starts(setup)


def note_reactions(setup: Setup, contest: Contest, wanted_by: Iterable[int]) -> None:
    """A hand that never landed is noted too, or a slow player would be known only by their luckiest.

    It goes down as minus the time that it is known to have been slower than.
    """
    for place in wanted_by:
        seat = setup.seats[place]
        if place in contest.bots and seat.stands_for_someone:
            continue
        if place in contest.reactions:
            ms = in_ms(min(contest.reactions[place], contest.seconds))
        elif place in contest.in_reach_for:
            ms = -in_ms(contest.in_reach_for[place])
        else:
            continue
        seat.recent_ms = [*seat.recent_ms, ms][-CARDS_KEPT:]


def set_head_starts(setup: Setup) -> bool:
    """Brings each person level with the quickest hand at the table. Returns whether any has changed."""
    if not setup.even:
        return False
    # The more hands go for a card, the quicker than usual the winning one is.
    share = 1 / 2 if len(setup.seats) <= 2 else 1 / 3
    paces = [pace_of(seat.recent_ms, share) for seat in setup.seats]
    known = [pace for pace in paces if pace is not None]
    if len(known) < 2:
        return False
    due = [
        (seat, min(pace - min(known), LONGEST_HEAD_START_MS) if seat.owner else 0)
        for seat, pace in zip(setup.seats, paces, strict=True)
        if pace is not None
    ]
    if all(abs(ms - seat.head_start_ms) < LEEWAY_MS for seat, ms in due):
        return False
    for seat, ms in due:
        seat.head_start_ms = STEP_MS * round(ms / STEP_MS)
    return True


def pace_of(recent_ms: Sequence[int], share: float) -> int | None:
    """The time within which this share of a player's hands land, by the Kaplan-Meier estimate.

    >>> pace_of([600, 700, 800], 1 / 2), pace_of([600, 700, 800, -750, -750], 1 / 2)
    (700, 800)
    """
    landed = [ms for ms in recent_ms if ms > 0]
    if len(landed) < FEWEST_HANDS:
        return None
    slowest = round(SLOWEST_BELIEVED * max(nsmallest(3, landed[-LATEST_HANDS:])))
    still_to_land = 1.0
    for passed, ms in enumerate(sorted(recent_ms, key=abs)):
        if ms > 0:
            still_to_land *= 1 - 1 / (len(recent_ms) - passed)
            if still_to_land < 1 - share:
                return min(ms, slowest)
    return min(max(landed), slowest)

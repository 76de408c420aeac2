"""What a study must know of the games' own measures, and their observers do not say.

A measure that is not named here is taken for the whole table's.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from math import inf

from pizzanight.games.all_or_nothing.events import Tipped
from pizzanight.games.all_or_nothing.rules import Rules as AllOrNothingRules
from pizzanight.games.all_or_nothing.state import ON_THE_HOUSE
from pizzanight.games.slice.events import Burned, Slapped
from pizzanight.games.slice.rules import Rules as SliceRules
from pizzanight.games.values import Effect, GameRules
from pizzanight.lab.measures import DealNotebook

_OF_A_WAIT = ("waiting_wins", "waiting_earns", "waiting_lead")
_COUNTED: dict[type[Effect], str] = {Burned: "burns", Tipped: "tips"}
EACH_PLAYERS = tuple(_COUNTED.values())
"""The lab adds these up over the table. A study gives them for one player in one game."""
OWN_MEASURES = ("declined", *_OF_A_WAIT, "chain_length", *EACH_PLAYERS)
"""A player's own, as opposed to the table's."""
NEEDS_THOUSANDS_OF_GAMES = "worth_"


class SeatNotebook(DealNotebook):
    """Keeps a player's own measures apart, by the seat of the person who made the move."""

    def __init__(self) -> None:
        super().__init__()
        self.by_person: defaultdict[int | None, DealNotebook] = defaultdict(DealNotebook)
        """`None` has whatever the table chose in somebody's name."""
        self._seat: int | None = None
        self._person: int | None = None
        self._slapper: int | None = None
        self._waiters: dict[int | None, int | None] = {}
        """By seat, in the order of this round's first waits, which is the order of their notes."""
        self._waits_noted: Counter[str] = Counter()

    def begin(self, seat: int | None, person: int | None, effects: Sequence[Effect]) -> None:
        """Say who made the event that the observer is about to see."""
        self._seat, self._person = seat, person
        if self._waits_noted:
            self._waiters, self._waits_noted = {}, Counter()
        for effect in effects:
            if type(effect) is Slapped:
                self._slapper = person
            elif type(effect) in _COUNTED:
                self.by_person[person].note(_COUNTED[type(effect)], 1, out_of=0)

    def note(self, key: str, amount: int, out_of: int = 1) -> None:
        if key == "declined":
            self.by_person[self._person].note(key, amount, out_of)
            if amount:
                self._waiters.setdefault(self._seat, self._person)
        elif key in _OF_A_WAIT:
            waiter = list(self._waiters.values())[self._waits_noted[key]]
            self._waits_noted[key] += 1
            self.by_person[waiter].note(key, amount, out_of)
        elif key == "chain_length":
            self.by_person[self._slapper].note(key, amount, out_of)
        elif key not in EACH_PLAYERS:
            super().note(key, amount, out_of)


def possible(rules: GameRules) -> dict[str, tuple[float, float]]:
    """The least and the most that a measure can be, where the rules say more than its unit does."""
    if isinstance(rules, SliceRules):
        return {"chain_length": (1, rules.slots)}
    if not isinstance(rules, AllOrNothingRules):
        return {}
    cards, rounds = len(rules.cards()), rules.rounds or inf
    prize = inf if rules.carry_over or rules.tip else ON_THE_HOUSE * max(map(rules.worth, range(cards + 1)))
    return {
        "rounds": (1 if rules.points else rounds, rounds),
        "lead_changes": (0, rounds - 1),
        "cards_per_round": (0, cards),
        "points_per_round": (0, prize),
        "waiting_earns": (-prize, prize),
        "waiting_lead": (-2 * prize, prize),
    }

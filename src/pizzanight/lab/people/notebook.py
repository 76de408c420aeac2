"""The notebook of one recorded game, which keeps each person's own measures apart."""

from collections import defaultdict
from collections.abc import Iterable

from pizzanight.lab.measures import DealNotebook
from pizzanight.lab.sums import Totals


class PeopleNotebook(DealNotebook):
    def __init__(self) -> None:
        super().__init__()
        self.mover: int | None = None
        """The seat that made the event being seen, or `None` if the table chose it in somebody's name."""
        self._by_mover: defaultdict[int | None, DealNotebook] = defaultdict(DealNotebook)

    def of_mover(self) -> DealNotebook:
        return self._by_mover[self.mover]

    def totals_for(self, people: list[int], summed: Iterable[str]) -> Totals:
        """The table's, and these seats' own. What the lab sums over a table is given for one person."""
        totals = self.totals
        for key in summed:
            totals[key][1] *= len(people)
        for seat in people:
            for key, (amount, out_of) in self._by_mover[seat].totals.items():
                self.note(key, amount, out_of)
        return {key: both for key, both in totals.items() if both[1]}

"""An entry for `pizzanight tournament all-or-nothing examples/entries`. It gets the `plan.py` beside it."""

import plan


class Bot:
    def choose(self, view, legal):
        return max(legal, key=lambda move: plan.merit(view, move))

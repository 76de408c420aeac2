"""A simple model of a young child at All or Nothing, to hold the `easy` bot against."""

from pizzanight.games.all_or_nothing.bots import count_after


class Child:
    """Plans nothing, but on two turns in three notices a card that finishes the pizza."""

    def __init__(self, rng):
        self.rng = rng

    def choose(self, view, legal):
        finishes = [move for move in legal if count_after(view.count, move) == view.target]
        noticed = finishes and self.rng.random() < 2 / 3
        return self.rng.choice(finishes if noticed else legal)

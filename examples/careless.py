"""A Slice bot that slaps as `medium` does, since it has no `react`, but chooses at random."""

import random


class Careless:
    def choose(self, view, legal):
        return random.choice(legal)

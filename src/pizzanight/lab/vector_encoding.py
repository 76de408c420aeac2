"""`encoding.py` for many games at once. A test holds the two equal."""

import numpy as np

from pizzanight.games.all_or_nothing.ai.batch import INDEX, KINDS, Array, Options
from pizzanight.games.all_or_nothing.events import Pass, Remove, Swap
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.lab.encoding import Actions, Observations
from pizzanight.lab.episodes import Episodes


class VectorActions:
    def __init__(self, rules: Rules) -> None:
        moves = Actions(rules, seat=0).moves
        self.count = len(moves)
        self._numbers = np.full((3, len(KINDS), 2), self.count - 1, np.int16)
        """By whether the mover plays, swaps or passes; then by card and way."""
        for number, move in enumerate(moves):
            if not isinstance(move, Pass):
                self._numbers[int(type(move) is Swap), INDEX[move.card], int(type(move) is Remove)] = number

    def offered(self, episodes: Episodes, options: Options) -> Array:
        """By game and move: the learner's action that makes it, or `count` if there is none."""
        games = episodes.games
        kind = options.stuck * (1 + (games.deck_size == 0))
        numbers = self._numbers.reshape(-1, 2).take(
            kind[:, None] * len(KINDS) + options.cards[:, ::2], axis=0
        )
        offered = np.where(options.legal, numbers.reshape(len(games), -1), self.count)
        offered[~episodes.in_round | (games.turn != episodes.seat)] = self.count
        return offered

    def masks(self, offered: Array) -> Array:
        masks = np.zeros((len(offered), self.count + 1), np.int8)
        masks.ravel()[np.arange(0, masks.size, self.count + 1)[:, None] + offered] = 1
        return masks[:, :-1].copy()


class VectorObservations:
    def __init__(self, rules: Rules, players: int) -> None:
        self._rules, self._players = rules, players
        self.highest = Observations(rules, players).highest
        self._kinds = np.array([INDEX[card] for card in rules.copies()], np.int8)
        self._copies = np.array(list(rules.copies().values()), np.int16)

    def of(self, episodes: Episodes) -> Array:
        games, rules, players, kinds = episodes.games, self._rules, self._players, len(self._kinds)
        seen = np.zeros((len(games), len(self.highest)), np.float32)
        seen[:, 0], seen[:, 1], seen[:, 2] = games.count, games.target, games.deck_size
        if rules.rounds:
            seen[:, 3] = games.rounds_left - episodes.in_round
        seen[:, 4 : 4 + kinds] = (self._copies[:, None] - games.left.T[self._kinds]).T
        for step in range(players):
            seat = (episodes.seat + step) % players
            place, part = games.seat_places(seat), seen[:, (step + 1) * (4 + kinds) :]
            slots = games.hands.reshape(-1, rules.hand_size).take(place, axis=0).T.astype(np.int8, order="C")
            part[:, 0] = games.scores.take(place)
            part[:, 1] = (games.turn == seat) & episodes.in_round
            part[:, 2] = games.coupons.take(place)
            part[:, 3] = (slots > 0).sum(axis=0, dtype=np.int8)
            if step == 0 or rules.hands == "open":
                part[:, 4 : 4 + kinds] = (slots[:, None] == self._kinds[:, None]).sum(axis=0, dtype=np.int8).T
        if rules.carry_over:
            seen[:, -1] = games.carried
            np.minimum(seen, self.highest, out=seen)
        return seen

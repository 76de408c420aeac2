"""The strongest bot, at one table: it reads the clues in its view, and plays what `judgement.py` picks."""

from collections.abc import Iterator, Sequence

import numpy as np

from pizzanight.games.all_or_nothing import cards
from pizzanight.games.all_or_nothing.ai import judgement
from pizzanight.games.all_or_nothing.ai.batch import INDEX, Array, move_number, tally
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.clues import CLUES, Turns, clues_after, turn_features
from pizzanight.games.all_or_nothing.ai.network import Network
from pizzanight.games.all_or_nothing.events import Move
from pizzanight.games.all_or_nothing.view import View


class Master:
    def __init__(self) -> None:
        self._clues: Array | None = None
        self._read_up_to = (0, 0)
        """The round, and the cards in its centre, at its last move."""

    def choose(self, view: View, legal: Sequence[Move]) -> Move:
        return self.weigh(view, legal)[0]

    def weigh(self, view: View, legal: Sequence[Move]) -> tuple[Move, list[float]]:
        """Its move, and each legal move's chance of going on to win the game."""
        game = Games.carry_on(view, 1, np.random.default_rng(0))  # Nothing reads the cards that it guesses.
        options = game.options()
        chances = judgement.rate(game, options, self._read(view, judgement.networks_for(game).reader)[None])
        numbers = [move_number(view, move) for move in legal]
        offered = np.full_like(chances, -np.inf)
        offered[0, numbers] = chances[0, numbers]
        return legal[numbers.index(judgement.pick(game, options, offered)[0])], chances[0, numbers].tolist()

    def _read(self, view: View, reader: Network) -> Array:
        """Everyone's clues, brought up to date."""
        if self._clues is None:
            self._clues = np.zeros((len(view.hands), CLUES), np.float32)
        same_round, cards_then = self._read_up_to[0] == view.round, self._read_up_to[1]
        unread = []
        for seat, turn in _turns_backwards(view):
            unread.append((seat, turn))
            if same_round and seat == view.seat and turn.centre[0] <= cards_then:
                break
        for seat, turn in reversed(unread):
            clues = self._clues[seat, None]
            self._clues[seat] = clues_after(reader, clues, turn_features(clues, turn))[0]
        self._read_up_to = view.round, len(view.centre)
        return self._clues


def _turns_backwards(view: View) -> Iterator[tuple[int, Turns]]:
    """Those that the view shows whole, the latest first, each with its seat."""
    rules, centre = view.rules, view.centre[:]
    pack = tally(rules.cards())
    undealt = pack.sum() - len(view.hands) * rules.hand_size
    for place, turn in reversed(list(enumerate(view.turns))):
        if turn.card is not None:
            centre.pop()
        if turn.seat is None or (place == 0 and centre):
            return
        facts = {
            "count": view.turns[place - 1].count if place else 0,
            "target": rules.slices * (2 if cards.DOUBLE in centre else 1),
            "card": INDEX[turn.card or ""],
            "count_after": turn.count,
            "slices": rules.slices,
            "left": pack - tally(centre),
            "centre": len(centre),
            "deck_size": max(undealt - len(centre), 0),
            "open_hands": rules.hands == "open",
        }
        yield turn.seat, Turns(**{name: np.array([fact]) for name, fact in facts.items()})

"""Many games of All or Nothing in the NumPy mirror, each between one learner and a built-in bot."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from pizzanight.errors import RulesError
from pizzanight.games.all_or_nothing import GAME
from pizzanight.games.all_or_nothing.ai import batch_bots, judgement
from pizzanight.games.all_or_nothing.ai.batch import Array, Options, rows_where
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.clues import CLUES
from pizzanight.games.all_or_nothing.rules import Rules

Opponent = Callable[[Games, Options, Array, np.random.Generator], Array]
"""Picks a move in each game. It is also given the clues, which only `master` reads."""


def episode_rules(settings: Mapping[str, Any] | None, players: int, max_cycles: int) -> Rules:
    """Checks the options that both environments take."""
    if max_cycles < 1:
        raise RulesError(f"max_cycles must be at least 1, not {max_cycles}")
    rules = Rules.read(settings or {})
    GAME.start(players, rules)
    if rules.points is None and rules.rounds is None:
        raise RulesError("an episode needs an end: set 'points' or 'rounds'")
    return rules


def find_opponent(name: str) -> Opponent:
    GAME.level(name)
    kind, _, setting = name.partition(":")
    cards = int(setting or GAME.lab_bots["patient"].usual)
    opponents: dict[str, Opponent] = {
        "random": lambda games, options, _, rng: batch_bots.random_moves(options, rng),
        "easy": lambda games, options, _, rng: batch_bots.easy_moves(games, options, rng),
        "classic": lambda games, options, _, rng: batch_bots.patient_moves(games, options, 1, rng),
        "patient": lambda games, options, _, rng: batch_bots.patient_moves(games, options, cards, rng),
        "expert": lambda games, options, *_: batch_bots.expert_moves(games, options),
        "master": lambda games, options, clues, _: batch_bots.master_moves(games, options, clues),
    }
    if kind not in opponents:
        raise RulesError(f"{name} cannot play many games at once; choose from {', '.join(opponents)}")
    return opponents[kind]


class Episodes:
    """Between calls, each game waits for its learner or has ended."""

    def __init__(
        self, rules: Rules, players: int, size: int, opponent: str, seat: int | None, max_cycles: int
    ) -> None:
        self._opponent, self._reads_clues = find_opponent(opponent), opponent == "master"
        self._thinks = GAME.level(opponent).thinks
        self._fixed_seat, self._most_events = seat, max_cycles * players
        self.games = Games.fresh(rules, players, size, np.random.default_rng(0))
        self._rounds = self.games.rounds_left[0]
        self._clues = np.zeros((size, players, CLUES * self._reads_clues), np.float32)
        self._events_left = np.zeros(size, int)
        """Moves and shuffles, as in the PettingZoo environment."""
        self.seat = np.zeros(size, np.intp)
        """The learner's."""
        self.in_round = np.zeros(size, bool)
        self.over = np.zeros(size, bool)
        self._to_score = np.zeros(size, bool)
        self.moves_made = 0

    def ended(self) -> Array:
        """Whether each game is over, or has been cut short."""
        ended: Array = self.over | (self._events_left == 0)
        return ended

    def rewards(self) -> Array:
        rewards, rows = np.zeros(len(self.games)), rows_where(self.over)
        scores = self.games.scores[rows]
        own, best = scores[np.arange(len(rows)), self.seat[rows]], scores.max(axis=1)
        rewards[rows] = np.where(own < best, -1, scores.min(axis=1) < best)
        return rewards

    def start(self, rows: Array, rng: np.random.Generator) -> None:
        """New games, which `advance` will deal."""
        self.games.clear(rows)
        self.games.rounds_left[rows], self._events_left[rows] = self._rounds, self._most_events
        self.in_round[rows], self.over[rows], self._clues[rows] = False, False, 0
        players, seat = self.games.hands.shape[1], self._fixed_seat
        self.seat[rows] = rng.integers(players, size=len(rows)) if seat is None else seat

    def play(self, options: Options, moves: Array, moving: Array) -> None:
        """One move in each game that is `moving`."""
        games = self.games
        if self._reads_clues:
            moves = np.where(moving, moves, options.legal.argmax(axis=1))  # The reader looks at every game.
            reader = judgement.networks_for(games).reader
            completed, void, _ = batch_bots.take_watched_turn(
                games, options, moves, self._clues, reader, moving
            )
        elif self._thinks:
            completed, void = games.take_turn(options, moves, moving)
        else:
            completed, void = games.play_with_tips(options, moves, moving)
        self._events_left -= moving
        self.moves_made += int(np.count_nonzero(moving))
        self._end_rounds(completed | void)

    def advance(self, rng: np.random.Generator) -> None:
        """Deal, and play for the opponents, until every game waits for its learner or has ended."""
        while True:
            if (moving := self.in_round & (self.games.turn != self.seat) & (self._events_left > 0)).any():
                options = self.games.options()
                self.play(options, self._opponents_moves(options, rows_where(moving), rng), moving)
            elif self._to_score.any():
                self._score()
            elif (rows := rows_where(~(self.in_round | self.ended()))).size:
                self._deal(rows, rng)
            else:
                return

    def _opponents_moves(self, options: Options, rows: Array, rng: np.random.Generator) -> Array:
        games = self.games
        if not self._thinks and len(rows) > len(games) // 2:  # Choosing in all is quicker than copying most.
            return self._opponent(games, options, self._clues, rng)
        moves = np.zeros(len(games), np.intp)
        moves[rows] = self._opponent(games.pick(rows), options.pick(rows), self._clues[rows], rng)
        return moves

    def _deal(self, rows: Array, rng: np.random.Generator) -> None:
        self.games.deal(rows, rng)
        self._events_left[rows] -= 1
        self.in_round[rows] = True
        if self.games.centre[rows].any():  # A card was turned up, and perhaps none can follow it.
            self._end_rounds(self.games.nothing_playable(self.in_round & (self.games.centre == 1)))

    def _end_rounds(self, ended: Array) -> None:
        """They wait to be scored together, which is quicker."""
        self.in_round &= ~ended
        self._to_score |= ended

    def _score(self) -> None:
        games, rows = self.games, rows_where(self._to_score)
        self.over[rows] = games.score_rounds(rows, games.count[rows] == games.target[rows])
        self._to_score[rows] = False

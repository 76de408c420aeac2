"""All or Nothing as a Gymnasium vector environment. `environment.py` registers it."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from pizzanight.errors import IllegalMoveError, RulesError
from pizzanight.games.all_or_nothing.ai.batch import Array, Options, places, rows_where
from pizzanight.lab.episodes import Episodes, episode_rules
from pizzanight.lab.vector_encoding import VectorActions, VectorObservations

Seen = dict[str, Array]


class AllOrNothingVectorEnv(VectorEnv[Seen, Array, Array]):
    """An episode is a whole game. A step is the learner's move, and all that happens before its next."""

    def __init__(
        self,
        num_envs: int = 1,
        opponent: str = "classic",
        players: int = 2,
        seat: int | None = None,
        rules: Mapping[str, Any] | None = None,
        max_cycles: int = 1_000,
        render_mode: None = None,
    ) -> None:
        if render_mode is not None:
            raise RulesError("a vector environment draws nothing; the PettingZoo environment has render_mode")
        for name, number in {"num_envs": num_envs, "players": players, "max_cycles": max_cycles}.items():
            if not isinstance(number, int | np.integer) or number < 1:
                raise RulesError(f"{name} must be a whole number, at least 1, not {number!r}")
        checked = episode_rules(rules, players, max_cycles)
        if seat is not None and seat not in range(players):
            raise RulesError(f"seat must be from 0 to {players - 1}, or None for any, not {seat!r}")
        self.episodes = Episodes(checked, players, num_envs, str(opponent), seat, max_cycles)
        self._actions, self._observations = VectorActions(checked), VectorObservations(checked, players)
        self._options: Options | None = None
        self._to_restart = np.zeros(num_envs, bool)

        self.num_envs = num_envs
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": []}
        self.single_action_space = spaces.Discrete(self._actions.count)
        self.single_observation_space = spaces.Dict(
            observation=spaces.Box(0, self._observations.highest, dtype=np.float32),
            action_mask=spaces.Box(0, 1, (self._actions.count,), np.int8),
        )
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Seen, dict[str, Any]]:
        if options and "reset_mask" in options:
            raise RulesError(
                "reset_mask is not supported: a game that has ended starts again at the next step"
            )
        super().reset(seed=seed)
        self.episodes.start(np.arange(self.num_envs), self.np_random)
        self._to_restart = np.zeros(self.num_envs, bool)
        return self._advance(), {}

    def step(self, actions: Array) -> tuple[Seen, Array, Array, Array, dict[str, Any]]:
        if self._options is None:
            raise ResetNeeded("call reset before step")
        episodes, restarting = self.episodes, self._to_restart
        playing = ~episodes.ended()
        episodes.play(self._options, self._moves_for(actions, playing), playing)
        episodes.start(rows_where(restarting), self.np_random)
        seen = self._advance()
        # A short game can end before the learner's first turn. A reset cannot say so, so the next step does.
        self._to_restart = ended = episodes.ended() & ~restarting
        return seen, np.where(ended, episodes.rewards(), 0), ended & episodes.over, ended & ~episodes.over, {}

    def _advance(self) -> Seen:
        self.episodes.advance(self.np_random)
        self._options = self.episodes.games.options()
        self._offered = self._actions.offered(self.episodes, self._options)
        return {
            "action_mask": self._actions.masks(self._offered),
            "observation": self._observations.of(self.episodes),
        }

    def _moves_for(self, actions: Array, playing: Array) -> Array:
        """The mirror's move for each action. Those for games that have ended are ignored."""
        try:
            actions = np.asarray(actions).astype(np.int64, casting="same_kind")
        except (TypeError, ValueError):
            actions = np.zeros(0)
        if actions.shape != playing.shape:
            raise IllegalMoveError(f"step takes {self.num_envs} whole numbers, one for each game")
        moves: Array = (self._offered == actions[:, None]).argmax(axis=1)
        legal = (self._offered.take(places(moves, self._offered.shape[1])) == actions) & (
            actions != self._actions.count
        )
        if (wrong := rows_where(playing & ~legal)).size:
            game = wrong[0]
            allowed = rows_where(self._actions.masks(self._offered)[game]).tolist()
            raise IllegalMoveError(
                f"action {actions[game]} is not legal in game {game}; choose from {allowed}"
            )
        return moves

"""All or Nothing as a PettingZoo environment. Importing this module registers it, and Gymnasium's too."""

from collections.abc import Mapping
from operator import attrgetter
from random import Random
from typing import Any, NoReturn

import numpy as np

from pizzanight.errors import IllegalMoveError, RulesError, unknown
from pizzanight.games.all_or_nothing import GAME
from pizzanight.games.all_or_nothing.cards import spoken
from pizzanight.games.values import Effect, Event
from pizzanight.lab.encoding import Actions, Observations
from pizzanight.lab.episodes import episode_rules

try:
    import gymnasium
    from gymnasium import spaces
    from pettingzoo import AECEnv, register  # type: ignore[import-untyped]
    from pettingzoo.utils import OrderEnforcingWrapper  # type: ignore[import-untyped]
except ImportError as missing:
    raise ImportError(
        "the environment needs PettingZoo 1.28 or later: in Pizza Night's folder, "
        "run `uv sync --extra rl` or `pip install '.[rl]'`"
    ) from missing

ID = "pizzanight/all_or_nothing-v0"
"""Raise the version with any change to observations, actions or rewards."""
RENDER_MODES = ["ansi", "human"]


class AllOrNothingEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types
    """An episode is a whole game. Shuffles happen between steps."""

    def __init__(
        self,
        players: int = 2,
        rules: Mapping[str, Any] | None = None,
        max_cycles: int = 1_000,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in RENDER_MODES:
            raise RulesError(unknown("render mode", render_mode, RENDER_MODES))
        self.metadata = {
            "name": "all_or_nothing_v0",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode
        self.max_cycles = max_cycles
        self._rules = episode_rules(rules, players, max_cycles)
        self._game = GAME.start(players, self._rules)
        self._rng = Random()
        self._seats = {f"player_{seat}": seat for seat in range(players)}
        self._actions = {agent: Actions(self._rules, seat) for agent, seat in self._seats.items()}
        self._observations = Observations(self._rules, players)
        self.possible_agents = list(self._seats)
        self.action_spaces = {
            agent: spaces.Discrete(len(self._actions[agent].moves)) for agent in self._seats
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, self._observations.highest, dtype=np.float32),
                action_mask=spaces.Box(0, 1, (len(self._actions[agent].moves),), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self._game = GAME.start(len(self._seats), self._rules)
        self._events_left = self.max_cycles * len(self._seats)
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._advance(self._game.chance(self._rng))

    def observe(self, agent: str) -> dict[str, Any]:
        return {
            "observation": self._observations.of(self._game.view(self._seats[agent])),
            "action_mask": self._actions[agent].mask(self._game.legal),
        }

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        moves = self._actions[agent].moves
        # The space's own `contains` takes longer than the move.
        usual = isinstance(action, int | np.int64) and 0 <= action < len(moves)
        if action is None or not (usual or self.action_space(agent).contains(action)):
            raise IllegalMoveError(f"an action is a whole number from 0 to {len(moves) - 1}, not {action!r}")
        self._advance(moves[action])

    def render(self) -> str | None:
        """What a watcher would see: the last step in words, then the table."""
        if self.render_mode is None:
            return None
        view, names = self._game.view(None), self.possible_agents
        lines: list[str] = [GAME.tell(effect, names) for effect in self._effects]
        lines.append(f"{view.count} of {view.target} slices; {len(view.centre)} in the centre.")
        for seat, hand in enumerate(view.hands):
            cards = ", ".join(map(spoken, hand)) if hand else f"{view.hand_sizes[seat]} in hand"
            lines.append(f"{'>' if seat == view.turn else ' '} {names[seat]} ({view.scores[seat]}): {cards}")
        text = "\n".join(lines)
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _advance(self, event: Event) -> None:
        """Play an event and the shuffles after it. These count too, as some decks never offer a move."""
        game = self._game
        self._effects: list[Effect] = game.play(event)
        self._events_left -= 1
        while not game.legal and not game.over and self._events_left > 0:
            self._effects += game.play(game.chance(self._rng))
            self._events_left -= 1
        if (seat := game.to_move()) is not None:
            self.agent_selection = self.possible_agents[seat]
        self.terminations = dict.fromkeys(self.agents, game.over)
        self.truncations = dict.fromkeys(self.agents, self._events_left <= 0 and not game.over)
        self.rewards = dict.fromkeys(self.agents, 0)
        if game.over and len(game.winners) < len(self._seats):
            self.rewards = {agent: 1 if seat in game.winners else -1 for agent, seat in self._seats.items()}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()


class QuickOrderWrapper(OrderEnforcingWrapper):  # type: ignore[misc]  # PettingZoo ships no types
    """PettingZoo's guard against use before `reset`, with shortcuts for what a loop asks at every step.

    The guard finds each attribute by failing to, then passing the name on, which costs more than a move.
    """

    # Before `reset` these raise AttributeError, which leaves the guard to say why.
    agents = property(attrgetter("env.agents"))
    agent_selection = property(attrgetter("env.agent_selection"))

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


def env(**options: Any) -> AECEnv:
    return QuickOrderWrapper(AllOrNothingEnv(**options))


def _no_single_game(**_: Any) -> NoReturn:
    raise RulesError("for Gymnasium, call make_vec(ID, num_envs=...) with its default vectorization_mode")


register("aec", ID, entry_point=env)
gymnasium.register(
    ID, _no_single_game, vector_entry_point="pizzanight.lab.vector_environment:AllOrNothingVectorEnv"
)

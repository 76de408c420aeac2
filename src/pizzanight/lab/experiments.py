"""The lab's two questions: how does this game play, and what does a change of rules do to it?"""

from collections.abc import Callable, Mapping, Sequence

from pizzanight.games.contract import Game
from pizzanight.games.values import GameRules
from pizzanight.lab.results import Comparison, Results

Progress = Callable[[int, int], None]
"""Told the games played so far, and the games to play in all."""


def simulate(
    game: Game,
    rules: GameRules,
    bots: Sequence[str],
    *,
    games: int = 1000,
    seed: int = 0,
    deep: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    seconds: float | None = None,
    progress: Progress | None = None,
) -> Results:
    """Seat one bot for each name. `deep` adds the side experiments: the ladder, and 50 ms of reaction.

    `jobs=1` plays in the calling thread, and `None` on every core. After `seconds`, or on Ctrl-C, it returns
    what is done so far.
    """
    raise NotImplementedError


def compare(
    game: Game,
    variants: Mapping[str, GameRules],
    bots: Sequence[str],
    *,
    swept: str | None = None,
    games: int = 1000,
    seed: int = 0,
    jobs: int | None = None,
    scheduler: str | None = None,
    seconds: float | None = None,
    progress: Progress | None = None,
) -> Comparison:
    """Play `games` under each labelled rule set on the same deals, and hold each against the first."""
    raise NotImplementedError

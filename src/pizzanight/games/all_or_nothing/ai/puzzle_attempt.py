"""A try at a puzzle. The table defends as well as can be, and plays a wrong move out to its end."""

from collections.abc import Sequence

from pizzanight.games.all_or_nothing.ai import puzzle_file, puzzle_words
from pizzanight.games.all_or_nothing.ai.solver import Block, Finish, Goal, Solver, after
from pizzanight.games.all_or_nothing.events import Pass, Play
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.games.puzzles import Hints, Puzzle, Puzzles
from pizzanight.games.values import Effect, Event
from pizzanight.messages import Message


class PuzzleAttempt:
    def __init__(self, puzzle: Puzzle) -> None:
        assert isinstance(puzzle.rules, Rules)
        self.state = AllOrNothing(puzzle.rules, puzzle.players)
        for event in puzzle.events:
            self.state.play(event)
        assert self.state.turn is not None
        self.seat = self.state.turn
        self.on_track = True
        self._goal: Goal = puzzle.goal
        self._turns: int = self._goal.turns
        self._solver = Solver(self.seat, self._goal)

    def play(self, move: Event) -> list[Effect]:
        own = self.state.turn == self.seat
        effects = self.state.play(move)
        if own:
            self._turns -= 1
            self.on_track = self.on_track and self._solver.holds(self.state, self._turns)
        return effects

    def reply(self) -> Event | None:
        game = self.state
        if self._over():
            return None
        if game.turn != self.seat:
            return max(game.legal, key=lambda move: self._harm(after(game, move)))
        if self.on_track and not isinstance(game.legal[0], Pass):
            return None
        # The goal is lost, or there is no choice. The table shows that even a careful move falls short.
        return max(game.legal, key=lambda move: self._pizza_survives(after(game, move)))

    def verdict(self, names: Sequence[str]) -> Message | None:
        if not self._over():
            return None
        if self.on_track:
            return puzzle_words.praise(self.state)
        return puzzle_words.what_went_wrong(self.state, self.seat, self._turns, names)

    def task(self) -> Message:
        return puzzle_words.task(self.state, self.seat, self._goal, self._turns)

    def hints(self) -> Hints:
        move = self._solver.solutions(self.state, self._turns)[0]
        assert isinstance(move, Play)  # A swap needs a deck, and so comes too late to help.
        return puzzle_words.hints(self.state, self._goal, move)

    def _over(self) -> bool:
        game = self.state
        if game.turn is None:
            return True
        if game.turn == self.seat:
            return self._turns <= (0 if self.on_track else 1)
        # After a last turn that missed, the others play on only if they can take the pizza.
        return self._turns == 0 and isinstance(self._goal, Finish) and self._pizza_survives(game)

    def _pizza_survives(self, game: AllOrNothing) -> bool:
        """Until the player's next turn."""
        return Solver(self.seat, Block()).holds(game, 0)

    def _harm(self, game: AllOrNothing) -> tuple[bool, bool, int, int]:
        """Best is to take the pizza; then to hold out longest; then to leave the fewest right answers."""
        solver, turns = self._solver, self._turns
        needed = next((n for n in range(1, turns + 1) if solver.holds(game, n)), turns + 1)
        answers = len(solver.solutions(game, turns)) if game.turn == self.seat and turns else 0
        taken = game.turn is None and game.sheet[-1].seat is not None
        return taken, not self._pizza_survives(game), needed, -answers


PUZZLES = Puzzles(
    levels=lambda: {line.id: line.level for line in puzzle_file.shipped().values()},
    find=lambda puzzle_id: puzzle_file.unpack(puzzle_file.shipped()[puzzle_id]),
    attempt=PuzzleAttempt,
)

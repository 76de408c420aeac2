"""Finds puzzles in seeded games between bots: `python -m tools.mine_puzzles [--seed S] [--afresh]`.

It keeps the puzzles that are shipped, and adds to them until each kind has its share in `WANTED`.
"""

import argparse
from collections import Counter
from collections.abc import Collection, Iterator
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import cast

from pizzanight.games.all_or_nothing import GAME
from pizzanight.games.all_or_nothing.ai import puzzle_file
from pizzanight.games.all_or_nothing.ai.puzzle_attempt import PuzzleAttempt
from pizzanight.games.all_or_nothing.ai.puzzle_file import Line
from pizzanight.games.all_or_nothing.ai.puzzle_words import can_finish_now, prize
from pizzanight.games.all_or_nothing.ai.solver import Block, Finish, Goal, Solver, after, only_solution
from pizzanight.games.all_or_nothing.cards import DOUBLE, HOUSE
from pizzanight.games.all_or_nothing.events import Move, Play
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.all_or_nothing.state import AllOrNothing

WANTED = {
    1: {"finish": 60},
    2: {"block": 55, "double": 15, "coupon": 10},
    3: {"finish": 25, "wait": 20, "coupon": 15, "block": 20, "double": 10},
    4: {"finish": 25, "wait": 20, "coupon": 10, "block": 10, "double": 5},
    5: {"finish": 40, "wait": 20},
}
"""By level and theme."""
BOTS = {"easy": 8, "classic": 3, "patient:8": 2, "patient:14": 2, "expert": 1}
"""How often each sits down. Only `easy` holds on to the coupon for long."""
ENDGAME_BOTS = {"patient:44": 1, "patient:48": 1}
"""They play until the deck is empty. Before that, a rival's unseen draw spoils any plan of three turns."""
FEWEST_CHOICES = 3
SMALLEST_DECK = 10
"""Of a deck that is not empty. With fewer cards, a plan might rest on counting what is left in it."""
MOST_GAMES = 200_000
RULES = Rules.read(puzzle_file.SETTINGS)


def goals_in(game: AllOrNothing, seat: int) -> Iterator[Goal]:
    """Those worth trying, hardest first. None could be met in fewer turns."""
    worth = prize(game, seat)
    for turns in (2,) if game.deck else (3,):
        most = worth - 1
        while Solver(seat, Finish(turns, most + 1)).holds(game, turns):
            most += 1
        for points in (most, worth) if most > worth else ():
            if not Solver(seat, Finish(turns, points)).holds(game, turns - 1):
                yield Finish(turns, points)
    if game.deck:
        yield Finish(1, worth) if can_finish_now(game) else Block()


def theme_of(game: AllOrNothing, seat: int, goal: Goal, move: Play) -> str | None:
    """`None` where the goal's wording would not fit the move that meets it."""
    for_more = isinstance(goal, Finish) and goal.points > prize(game, seat)
    if move.card == HOUSE:
        return "coupon" if for_more or (isinstance(goal, Block) and game.players == 2) else None
    if move.card == DOUBLE:
        return "double"
    if for_more:
        return "wait" if can_finish_now(game) else None
    return "block" if isinstance(goal, Block) else "finish"


def level_of(game: AllOrNothing, goal: Goal, move: Play) -> int | None:
    """`None` for a puzzle that is not what its level promises."""
    if isinstance(goal, Block):
        return game.players if game.players == 2 or _has_trap(game, move) else None
    if goal.turns == 1:
        return 1 if game.target == RULES.slices and game.players == 2 else None
    tricky = _has_trap(game, move) and len(after(game, move).legal) > 1
    if goal.turns == 2:
        return 4 if game.players > 2 or (tricky and len(game.legal) > FEWEST_CHOICES) else 3
    return 5 if tricky else None


def _has_trap(game: AllOrNothing, solution: Play) -> bool:
    """A wrong move that does not hand the pizza straight to the next player."""
    others = (after(game, move) for move in game.legal if move != solution)
    return any(then.turn is not None and not can_finish_now(then) for then in others)


def likeness(game: AllOrNothing) -> object:
    """Two positions with the same count and the same hand to play from are one puzzle."""
    assert game.turn is not None
    return game.count, game.target, tuple(sorted(game.hands[game.turn]))


def puzzles_in_round(rng: Random, wanted: Collection[tuple[int, str]]) -> Iterator[tuple[Line, object]]:
    """Each with its likeness. It looks only where the levels and themes that are still `wanted` may be."""
    endgame = any(level == 5 for level, _ in wanted)
    coupons_only = all(theme == "coupon" for _, theme in wanted)
    players = 2 if endgame else rng.choice((2, 2, 2, 3, 3, 4))
    pool = ENDGAME_BOTS if endgame else BOTS
    bots = [GAME.level(name).make(rng) for name in rng.choices([*pool], [*pool.values()], k=players)]
    game = AllOrNothing(RULES, players)
    shuffle = game.chance(rng)
    game.play(shuffle)
    deck, moves = puzzle_file.spell_deck(shuffle.deck), list[Move]()
    while (seat := game.turn) is not None:
        in_sight = not game.deck if endgame else len(game.deck) >= SMALLEST_DECK
        promising = HOUSE in game.hands[seat] or not coupons_only
        if in_sight and promising and game.centre and len(game.legal) >= FEWEST_CHOICES:
            for goal in goals_in(game, seat):
                move = only_solution(game, goal)
                if not isinstance(move, Play):
                    continue
                theme, level = theme_of(game, seat, goal, move), level_of(game, goal, move)
                if theme and level:
                    spelled = puzzle_file.spell_moves([*moves, move])
                    name = sha256(f"{players} {deck} {spelled}".encode()).hexdigest()[:6]
                    yield Line(name, level, theme, goal, players, deck, spelled), likeness(game)
        moves.append(cast(Move, bots[seat].choose(game.view(seat), game.legal)))
        game.play(moves[-1])


def mine(kept: list[Line], wanted: dict[int, dict[str, int]], seed: int) -> list[Line]:
    """The new puzzles, at most one from each game."""
    missing = Counter({(level, theme): n for level in wanted for theme, n in wanted[level].items()})
    missing -= Counter((line.level, line.theme) for line in kept)
    seen = {likeness(PuzzleAttempt(puzzle_file.unpack(line)).state) for line in kept}
    seen |= {line.id for line in kept} | {line.deck for line in kept}
    found: list[Line] = []
    for number in range(MOST_GAMES):
        if not missing:
            break
        for line, position in puzzles_in_round(Random(f"{seed} {number}"), missing):
            if missing[line.level, line.theme] and seen.isdisjoint(marks := (position, line.id, line.deck)):
                found.append(line)
                seen.update(marks)
                missing -= Counter([(line.level, line.theme)])
    Random(seed).shuffle(found)  # The rare themes are found last, and should not all be offered last.
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--afresh", action="store_true", help="keep none of the shipped puzzles")
    options = parser.parse_args()
    kept = [] if options.afresh else list(puzzle_file.shipped().values())
    lines = kept + mine(kept, WANTED, options.seed)
    Path(puzzle_file.__file__).with_name(puzzle_file.NAME).write_bytes(puzzle_file.file_of(lines))
    for (level, theme), number in sorted(Counter((line.level, line.theme) for line in lines).items()):
        print(f"Level {level}, {theme}: {number} of {WANTED[level].get(theme, 0)}")


if __name__ == "__main__":
    main()

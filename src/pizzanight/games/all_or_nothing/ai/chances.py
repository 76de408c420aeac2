"""Everyone's chance of winning at each step of a game, for the review's chart.

A network sees every hand, and how the table has played so far: between careful players pizzas grow large,
and a lead is worth less. It is not told who made which move, so it rates the cards and not the people.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from msgspec.structs import replace

from pizzanight.games.all_or_nothing.ai.batch import Array, Options, by_gap, move_number
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.features import GROUP, ONE_HOT, needs_and_prizes, side_by_side
from pizzanight.games.all_or_nothing.ai.network import Network, chance
from pizzanight.games.all_or_nothing.events import Move
from pizzanight.games.all_or_nothing.rules import PLAYERS, Rules
from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.games.all_or_nothing.view import View
from pizzanight.games.values import Event

SEATS = max(PLAYERS)
HABITS = 4
"""A table's counts of choices: in all, unlike `classic`'s, riskier than its, and to wait."""
RISKIER = 150
"""In `classic`'s merits: more than any tie-break."""


@cache
def network() -> Network:
    return Network.load("chart")


def chart(rules: Rules, players: int, events: Sequence[Event]) -> list[list[float]]:
    """After each event, by seat."""
    game = AllOrNothing(rules, players)
    views: dict[int, View] = {}
    moves: dict[int, int] = {}
    for step, event in enumerate(events):
        if isinstance(event, Move):
            moves[step] = move_number(game.view(event.seat), event)
        game.play(event)
        if game.turn is not None:
            views[step + 1] = game.revealed()
    if game.ending():  # Nobody knew when the host would call it; take the round in which they did.
        views = {step: replace(view, rules=replace(rules, rounds=game.round)) for step, view in views.items()}
    rated = dict(zip(views, _rate(views, moves), strict=True)) if views else {}

    # A position between rounds is as good as the next one.
    last = rated[max(rated)] if rated else [1 / players] * players
    ahead = [(seat in game.winners) / len(game.winners) for seat in range(players)] if game.over else last
    chances = []
    for step in range(len(events), 0, -1):
        ahead = rated.get(step, ahead)
        chances.append([round(share, 3) for share in ahead])
    return chances[::-1]


def _rate(views: dict[int, View], moves: dict[int, int]) -> list[list[float]]:
    rng = np.random.default_rng(0)  # It orders the deck, which the network does not see.
    games = Games.joined([Games.carry_on(view, 1, rng) for view in views.values()])
    options = games.options()
    shown = habits_shown(games, options, np.array([moves.get(step, 0) for step in views]))
    inputs = table_features(games, options, shown.cumsum(axis=0) - shown)
    chances: list[list[float]] = win_chances(network(), games, options, inputs).tolist()
    return chances


def win_chances(net: Network, games: Games, options: Options, inputs: Array) -> Array:
    """By game and seat. Whoever can win with their next card is rated certain."""
    players = games.hands.shape[1]
    chances = chance(net.run(inputs)[:, :players])
    chances[games.winning_moves(options).any(axis=1)] = np.arange(players) == 0
    chances = np.take_along_axis(chances, (np.arange(players) - games.turn[:, None]) % players, axis=1)
    shares: Array = chances / chances.sum(axis=1, keepdims=True)
    return shares


def habits_shown(games: Games, options: Options, moves: Array) -> Array:
    merits = games.classic_merits(options)
    rows, finishes = np.arange(len(games)), games.finishes(options)
    behind, waits = merits.max(axis=1) - merits[rows, moves], finishes.any(axis=1) & ~finishes[rows, moves]
    return side_by_side(options.legal.sum(axis=1) > 1, behind > 0, behind > RISKIER, waits)


def table_features(games: Games, options: Options, habits: Array) -> Array:
    size, players, hand_size = games.hands.shape
    rows = np.arange(size)[:, None]
    seats = (games.turn[:, None] + np.arange(players)) % players  # The mover first.
    hands, gap = games.hands[rows, seats], games.target - games.count
    groups = np.add.reduce([GROUP.take(hands[:, :, slot], axis=0) for slot in range(hand_size)])
    closers = by_gap(hands.reshape(-1, hand_size)).reshape(size, players, -1) > 0
    closers[:, :, 0] = False
    needs, prizes = needs_and_prizes(games, seats)
    finishes = closers[rows[:, 0], :, np.minimum(gap, 10)]
    facts = np.stack(
        [needs / 40, np.minimum(prizes / needs, 1), prizes >= needs, games.coupons[rows, seats], finishes],
        axis=2,
        dtype=np.float32,
    )
    by_seat = np.concatenate([np.minimum(groups, 2), closers[:, :, 1:8], facts], axis=2)

    gaps = np.clip(games.target[:, None] - options.counts, 0, 10)
    safe = options.legal & ~closers[rows, 1, gaps]
    choices = habits[:, :1]
    return side_by_side(
        np.pad(by_seat, ((0, 0), (0, SEATS - players), (0, 0))),
        np.broadcast_to(ONE_HOT[players - 2, :3], (size, 3)),
        ONE_HOT.take(np.minimum(gap, 15), axis=0),
        np.minimum(games.count, 8) / 8,
        games.target > games.slices,
        games.open_hands,
        games.by_cards,
        games.rounds_left[:, None] < [2, 3, 10],
        np.minimum(games.centre, 50) / 20,
        np.minimum(games.deck_size, 50) / 20,
        games.deck_size[:, None] < [1, 3, 6],
        np.minimum(games.left.astype(np.float32) @ GROUP - groups.sum(axis=1), 4) / 4,
        options.stuck,
        ~safe.any(axis=1),
        ~safe.any(axis=1) * facts[:, 1, 1],
        finishes[:, 0] * facts[:, 0, 1],
        (options.legal & (gaps > 7)).any(axis=1),
        (safe & closers[rows, 0, gaps]).any(axis=1),
        np.minimum(choices, 40) / 40,
        4 * habits[:, 1:] / (choices + 4),
        habits[:, 1:] == 0,
    )

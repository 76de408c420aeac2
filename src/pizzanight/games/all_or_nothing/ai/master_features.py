"""What `master` looks at: all that `expert` does, and what the clues say about the other hands."""

import numpy as np

from pizzanight.games.all_or_nothing.ai.batch import CHANGE, DOUBLE, NEVER, Array, Options
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.clues import GROUPS, SHORT_SIGHTED, STANDARD, chances_of_holding
from pizzanight.games.all_or_nothing.ai.features import (
    CLOSES,
    GROUP,
    ONE_HOT,
    REACH,
    Features,
    features,
    needs_and_prizes,
    side_by_side,
)
from pizzanight.games.all_or_nothing.ai.network import chance

PROBABLY, PERHAPS = 0.5, 0.15
FAR = 8
"""A gap that no standard card closes."""
_COUNTS, _GAPS = np.divmod(np.arange(10 * 18), 18)
_AFTER = (_COUNTS[:, None, None] + CHANGE[STANDARD], _GAPS[:, None, None] - CHANGE[STANDARD])
_FITS = (_AFTER[0] >= 0) & (_AFTER[1] >= 0) & (abs(CHANGE[STANDARD]) != NEVER)
ESCAPES = (_FITS & (_AFTER[1] >= FAR)).any(axis=2).astype(np.float32)
"""By count (to 9) and gap (to 17), then by group: whether such a card can leave a far gap."""
GROUP_CLOSES = CLOSES[STANDARD].astype(np.float32)


def master_features(games: Games, options: Options, clues: Array) -> Features:
    """`clues` are by game and seat."""
    seen = features(games, options)
    size, players, _ = games.hands.shape
    rows = np.arange(size)[:, None]
    seats = (games.turn[:, None] + np.arange(players)) % players  # The mover first.
    hands, clues = games.hands[rows, seats], clues[rows, seats]
    unseen, holds = _unseen_and_held(games, hands, clues)
    needs, prizes = needs_and_prizes(games, seats)
    positions = side_by_side(
        seen.positions,
        holds[:, 0],
        np.tanh(clues[:, 0, :GROUPS] / 2) * ~games.open_hands[:, None],
        2 * chance(clues[:, 1:, SHORT_SIGHTED]).mean(axis=1) - 1,
        ONE_HOT[:9, 1:8].take(np.minimum(games.deck_size, 8), axis=0),
        games.deck_size % 2,
        games.deck_size / 20,
        np.minimum(unseen, 3) / 2,
    )

    game, slot = seen.game, seen.move // 2
    card, count = options.cards[game, seen.move], options.counts[game, seen.move]
    doubles = (card == DOUBLE) & ~options.stuck[game]
    target = np.where(doubles, 2 * games.slices[game], games.target[game]).astype(np.int64)
    gap = target - count
    danger = holds[game, :, np.clip(gap - 1, 0, 6)] * ((gap > 0) & (gap < FAR))[:, None]
    stakes = np.minimum((prizes[:, 1:] + 1) / needs[:, 1:], 1)[game]
    escapes = ESCAPES.take(np.minimum(count, 9) * 18 + np.minimum(gap, 17), axis=0)
    cornered = np.exp(np.einsum("ij,ij->i", escapes, np.log(1.001 - holds[:, 0]).take(game, axis=0)))
    kept = hands[game, 0]
    kept[np.arange(len(game)), slot] = 0
    moves = side_by_side(
        seen.moves,
        2 * danger[:, 0],
        2 * (1 - (1 - danger).prod(axis=1)),
        2 * (danger * stakes).sum(axis=1),
        cornered * (gap > 0),
        _traps(holds[:, 0], game, kept, gap, target) * (gap > 0)[:, None],
    )
    return Features(positions, moves, game, seen.move)


def _unseen_and_held(games: Games, hands: Array, clues: Array) -> tuple[Array, Array]:
    """By group: the cards out of the mover's sight; and by rival too, the chance that they hold one."""
    _, players, hand_size = hands.shape
    held = (hands[:, 1:] > 0).sum(axis=2)
    shown = hands * (games.open_hands[:, None] | (np.arange(players) == 0))[:, :, None]
    groups = np.add.reduce([GROUP.take(shown[:, :, slot], axis=0) for slot in range(hand_size)])
    unseen = games.left.astype(np.float32) @ GROUP - groups.sum(axis=1)
    holds = np.minimum(groups[:, 1:], 1)
    if (hidden := np.flatnonzero(~games.open_hands)).size:
        for rival in range(players - 1):
            holds[hidden, rival] = chances_of_holding(
                clues[hidden, rival + 1], unseen[hidden], held[hidden, rival]
            )
    return unseen, holds


def _traps(holds: Array, game: Array, kept: Array, gap: Array, target: Array) -> Array:
    """Where the next player can probably take the count, and whether we would then have a safe card.

    Sets of gaps are bit masks, as in `features.py`.
    """
    their_reach = np.bitwise_or.reduce(REACH[STANDARD] * (holds > PROBABLY), axis=1)[game]
    they_close = ((holds > PERHAPS) @ GROUP_CLOSES).astype(np.int64)[game]
    we_close = np.bitwise_or.reduce(CLOSES.take(kept), axis=1)
    in_bounds = (2 << target) - 2
    replies = ((their_reach << gap) >> 9) & in_bounds & ~we_close
    safe, one_way_out, two_ways_out = (in_bounds & ~they_close) << 9, np.zeros_like(gap), np.zeros_like(gap)
    for changes in CHANGE.take(kept.T, axis=0):
        ways = np.where(abs(changes) == NEVER, 0, safe[:, None] >> (9 - np.clip(changes, -9, 9)))
        way_out = ways[:, 0] | ways[:, 1]
        two_ways_out |= one_way_out & way_out
        one_way_out |= way_out
    return side_by_side(
        replies == 0,
        np.bitwise_count(replies) == 1,
        (replies & ~one_way_out) > 0,
        np.bitwise_count(replies & ~one_way_out) / 2,
        np.bitwise_count(replies & ~two_ways_out) / 2,
        np.bitwise_count(one_way_out & in_bounds & 0xFFE) / 6,
    )

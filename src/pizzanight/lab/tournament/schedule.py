"""Who meets whom, on which deals. It depends only on the counts of bots, seats and games."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

BATCH_GAMES = 50
FEW_GROUPS = 3
"""If a pair can be in no more, every possible group plays. Past that, too few deals would be left."""
COVERINGS = 5
"""About how often larger groups are made up anew. More would be fairer, but would shorten the batches."""

Group = tuple[int, ...]
"""Bots that play together, by their places in the tournament's list."""


class Fixture(NamedTuple):
    deal: int
    seating: Group


class Batch(NamedTuple):
    """Games that one group plays in a row, from newly loaded files.

    No deal comes twice in one, so a bot that remembers earlier games learns nothing of the deck.
    """

    group: Group
    fixtures: tuple[Fixture, ...]
    featured: bool
    """Whether one of its games is kept for the report."""


def schedule(bots: int, players: int, games: int) -> list[Batch]:
    """On each deal all meet all, once from every seat, until each pair has shared `games` games."""
    deals_at: dict[Group, list[int]] = defaultdict(list)
    for group, deals in _groups(bots, players, meetings=-(-games // players)):
        deals_at[group] += deals
    batches: list[Batch] = []
    featured: set[Group] = set()
    for group, dealt in sorted(deals_at.items()):
        orders = [(deal, _order(group, deal)) for deal in dealt]
        for turn in range(players):
            fixtures = [Fixture(deal, order[turn:] + order[:turn]) for deal, order in orders]
            for start in range(0, len(fixtures), BATCH_GAMES):
                new_pairs = set(combinations(group, 2)) - featured
                batches.append(Batch(group, tuple(fixtures[start : start + BATCH_GAMES]), bool(new_pairs)))
                featured |= new_pairs
    return batches


def _order(group: Group, deal: int) -> Group:
    """Whom a bot follows can matter, so each order is played both ways round."""
    order = Random(f"{group}/{deal // 2}").sample(group, len(group)) if len(group) > 2 else group
    return tuple(order[::-1] if deal % 2 else order)


def _groups(bots: int, players: int, meetings: int) -> Iterator[tuple[Group, range]]:
    groups_a_pair = comb(bots - 2, players - 2)
    if groups_a_pair <= FEW_GROUPS:
        deals = range(-(-meetings // groups_a_pair))
        yield from ((group, deals) for group in combinations(range(bots), players))
        return
    met: Counter[Group] = Counter(dict.fromkeys(combinations(range(bots), 2), 0))
    rng, first = Random(0), 0
    while (missing := meetings - min(met.values())) > 0:
        deals = range(first, first + min(missing, max(1, meetings // COVERINGS)))
        unmet = set(met)
        while unmet:
            group = _next_group(bots, players, met, unmet, rng)
            unmet -= set(combinations(group, 2))
            met.update(dict.fromkeys(combinations(group, 2), len(deals)))
            yield group, deals
        first = deals.stop


def _next_group(bots: int, players: int, met: Counter[Group], unmet: set[Group], rng: Random) -> Group:
    """Seats the most pairs that have yet to meet on these deals, and then those that have met least."""
    group = list(min(sorted(unmet), key=lambda pair: (met[pair], rng.random())))

    def familiarity(bot: int) -> tuple[float, ...]:
        pairs = [(min(bot, other), max(bot, other)) for other in group]
        return sum(pair not in unmet for pair in pairs), sum(met[pair] for pair in pairs), rng.random()

    while len(group) < players:
        group.append(min((bot for bot in range(bots) if bot not in group), key=familiarity))
    return tuple(sorted(group))

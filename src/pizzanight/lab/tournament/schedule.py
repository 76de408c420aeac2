"""Who meets whom, on which deals. It depends only on the counts of bots, seats and games."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

BATCH_GAMES = 50
FEW_TABLES = 3
"""If a pair can sit at no more, every possible table plays. Past that, too few deals would be left."""
COVERINGS = 5
"""About how often fuller tables are made up anew. More would be fairer, but would shorten the batches."""

Table = tuple[int, ...]
"""Bots, by their places in the tournament's list."""


class Fixture(NamedTuple):
    deal: int
    seating: Table


class Batch(NamedTuple):
    """Games that one table plays in a row, from newly loaded files.

    No deal comes twice in one, so a bot that remembers earlier games learns nothing of the deck.
    """

    table: Table
    fixtures: tuple[Fixture, ...]
    featured: bool
    """Whether one of its games is kept for the report."""


def schedule(bots: int, players: int, games: int) -> list[Batch]:
    """On each deal all meet all, once from every seat, until each pair has shared `games` games."""
    deals_at: dict[Table, list[int]] = defaultdict(list)
    for table, deals in _tables(bots, players, meetings=-(-games // players)):
        deals_at[table] += deals
    batches: list[Batch] = []
    featured: set[Table] = set()
    for table, dealt in sorted(deals_at.items()):
        orders = [(deal, _order(table, deal)) for deal in dealt]
        for turn in range(players):
            fixtures = [Fixture(deal, order[turn:] + order[:turn]) for deal, order in orders]
            for start in range(0, len(fixtures), BATCH_GAMES):
                new_pairs = set(combinations(table, 2)) - featured
                batches.append(Batch(table, tuple(fixtures[start : start + BATCH_GAMES]), bool(new_pairs)))
                featured |= new_pairs
    return batches


def _order(table: Table, deal: int) -> Table:
    """Whom a bot follows can matter, so each order is played both ways round."""
    order = Random(f"{table}/{deal // 2}").sample(table, len(table)) if len(table) > 2 else table
    return tuple(order[::-1] if deal % 2 else order)


def _tables(bots: int, players: int, meetings: int) -> Iterator[tuple[Table, range]]:
    tables_a_pair = comb(bots - 2, players - 2)
    if tables_a_pair <= FEW_TABLES:
        deals = range(-(-meetings // tables_a_pair))
        yield from ((table, deals) for table in combinations(range(bots), players))
        return
    met: Counter[Table] = Counter(dict.fromkeys(combinations(range(bots), 2), 0))
    rng, first = Random(0), 0
    while (missing := meetings - min(met.values())) > 0:
        deals = range(first, first + min(missing, max(1, meetings // COVERINGS)))
        unmet = set(met)
        while unmet:
            table = _next_table(bots, players, met, unmet, rng)
            unmet -= set(combinations(table, 2))
            met.update(dict.fromkeys(combinations(table, 2), len(deals)))
            yield table, deals
        first = deals.stop


def _next_table(bots: int, players: int, met: Counter[Table], unmet: set[Table], rng: Random) -> Table:
    """Seats the most pairs that have yet to meet on these deals, and then those that have met least."""
    table = list(min(sorted(unmet), key=lambda pair: (met[pair], rng.random())))

    def familiarity(bot: int) -> tuple[float, ...]:
        pairs = [(min(bot, other), max(bot, other)) for other in table]
        return sum(pair not in unmet for pair in pairs), sum(met[pair] for pair in pairs), rng.random()

    while len(table) < players:
        table.append(min((bot for bot in range(bots) if bot not in table), key=familiarity))
    return tuple(sorted(table))

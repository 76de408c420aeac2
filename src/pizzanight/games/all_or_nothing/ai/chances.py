"""Everyone's chance of winning at each step of a game, for the review's chart."""

from collections.abc import Sequence
from dataclasses import fields
from math import ceil

import numpy as np
from msgspec.structs import replace

from pizzanight.games.all_or_nothing.ai.batch import Array
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.games.all_or_nothing.view import View
from pizzanight.games.values import Event

PLAYOUTS = 250
POSITIONS_RATED = 120
"""A longer game is sampled evenly."""
LONGEST_PLAYOUT = 600


def chart(rules: Rules, players: int, events: Sequence[Event]) -> list[list[float]]:
    """After each event, by seat."""
    game = AllOrNothing(rules, players)
    views: dict[int, View] = {}
    for step, event in enumerate(events, 1):
        game.play(event)
        if game.turn is not None:
            views[step] = game.revealed()
    if game.ending():  # Nobody knew when the host would call it; take the round in which they did.
        views = {step: replace(view, rules=replace(rules, rounds=game.round)) for step, view in views.items()}
    steps = list(views)[:: ceil(len(views) / POSITIONS_RATED) or 1]
    rated = (
        dict(zip(steps, win_chances([views[step] for step in steps]).tolist(), strict=True)) if steps else {}
    )

    # A position between rounds, or one that was not sampled, is as good as the next one.
    last = rated[steps[-1]] if steps else [1 / players] * players
    ahead = [(seat in game.winners) / len(game.winners) for seat in range(players)] if game.over else last
    chances = []
    for step in range(len(events), 0, -1):
        ahead = rated.get(step, ahead)
        chances.append([round(share, 3) for share in ahead])
    return chances[::-1]


def win_chances(views: Sequence[View], playouts: int = PLAYOUTS) -> Array:
    """By view and seat: the share of games won from there, with evenly matched players (all `classic`)."""
    rng = np.random.default_rng(0)
    parts = [Games.carry_on(view, playouts, rng) for view in views]
    games = Games(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(Games)))
    shares, playing = np.zeros(games.scores.shape), np.arange(len(games))
    for _ in range(LONGEST_PLAYOUT):
        options = games.options()
        over = games.play_on(options, games.classic(options, rng), rng)
        shares[playing[over]] = games.shares(over)
        going_on = np.delete(np.arange(len(games)), over)
        games, playing = games.pick(going_on), playing[going_on]
        if not len(games):
            break
    shares[playing] = games.shares(np.arange(len(games)))  # Those still going count as they stand.
    chances: Array = shares.reshape(len(views), playouts, -1).mean(axis=1)
    return chances

"""Finish the pizza if possible, and otherwise stay far from it."""

from pizzanight.games.all_or_nothing.bots import count_after


def merit(view, move):
    missing = view.target - count_after(view.count, move)
    return missing or 100

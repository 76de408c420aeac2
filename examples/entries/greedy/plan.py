"""Get as near to a whole pizza as possible, whoever plays next."""

from pizzanight.games.all_or_nothing.bots import count_after


def merit(view, move):
    return count_after(view.count, move)

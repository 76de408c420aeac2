"""Even it out: head starts that follow each player's own recent reactions."""

from pizzanight.table.setup import Setup


def even_it_out(setup: Setup, even: bool) -> None:
    setup.even = even

"""Nobody hears of a thing until it is stored."""

from collections.abc import Iterable
from functools import partial

from pizzanight.table.notices import Notice
from pizzanight.table.screen import Screen
from pizzanight.table.storage import Ledger


def tell(ledger: Ledger, screens: Iterable[Screen], *notices: Notice) -> None:
    for screen in screens:
        for notice in notices:
            ledger.then(partial(screen.send, notice))

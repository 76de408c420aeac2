"""A position as rows of cards, for the report. The pages' own boards need a server's files."""

from collections.abc import Sequence
from typing import NamedTuple

from pizzanight.games.all_or_nothing.view import View as AllOrNothingView
from pizzanight.games.contract import State
from pizzanight.games.slice.view import View as SliceView


class Row(NamedTuple):
    label: str
    note: str
    cards: Sequence[str] = ()
    """Faces, each perhaps followed by `wanted` or `sauced`, with spaces between."""


def rows_of(state: State, names: Sequence[str]) -> list[Row]:
    view = state.revealed()
    if isinstance(view, AllOrNothingView):
        players = zip(names, view.scores, view.hands, strict=True)
        return [
            Row(f"{view.count} of {view.target} slices", f"round {view.round}", view.centre[-6:]),
            *(Row(name, f"score {score}", hand or ()) for name, score, hand in players),
        ]
    if isinstance(view, SliceView):
        card = view.live or view.held
        return [
            Row("In play", f"{view.deck} in the deck", [card] if card else ()),
            *(
                Row(name, f"{view.pizzas[seat]} finished", _slots(view, seat))
                for seat, name in enumerate(names)
            ),
        ]
    return [Row("", line) for line in str(state).splitlines()]


def _slots(view: SliceView, seat: int) -> list[str]:
    slots = zip(view.orders[seat], view.placed[seat], view.sauced[seat], strict=True)
    return [card or f"{wanted} wanted{' sauced' * sauced}" for wanted, card, sauced in slots]

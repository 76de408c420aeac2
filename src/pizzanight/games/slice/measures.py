"""What the lab measures about Slice. The definitions are in docs/lab.md."""

from collections.abc import Sequence

from pizzanight.games.measures import SHARE, Measure, Notebook, Study
from pizzanight.games.slice.events import Burned, Discarded, Flipped, Placed, Restarted, Slap, Slapped
from pizzanight.games.slice.rules import Rules
from pizzanight.games.slice.state import Slice
from pizzanight.games.values import Effect


def measures(rules: Rules) -> dict[str, Measure]:
    return {
        "idle_cards": Measure("Idle cards", "Slaps", SHARE, "Nobody who may slap has a use for {} of flips."),
        "idle_discards": Measure(
            "Idle discards", "Slaps", SHARE, "Nobody who may slap has a use for {} of discards."
        ),
        "chain_length": Measure(
            "Chain length",
            "Slaps",
            "slices",
            "A slap that fills a slot goes on to lay {} slices in all.",
            of="player",
            limits=(1, rules.slots),
        ),
        "burns": Measure("Burns a game", "Slaps", "burns", "A game has {} burns.", of="players summed"),
    }


class Observer:
    def __init__(self, game: Slice, notebook: Notebook) -> None:
        self._game = game
        self._notebook = notebook
        self._slapper = notebook
        self._chain_begun = False
        self._burned: list[Notebook] = []

    def see(self, effects: Sequence[Effect]) -> None:
        game, note = self._game, self._notebook.note
        for effect in effects:
            if type(effect) is Flipped:
                note("idle_cards", not self._wanted(effect.card))
            elif type(effect) is Discarded:
                note("idle_discards", not self._wanted(effect.card))
            elif type(effect) is Slapped:
                self._slapper, self._chain_begun = self._notebook.of_mover(), False
            elif type(effect) is Burned:
                self._burned.append(self._notebook.of_mover())
            elif type(effect) is Placed:
                self._slapper.note("chain_length", 1, out_of=not self._chain_begun)
                self._chain_begun = True
            if type(effect) in (Placed, Burned, Restarted):
                self._notebook.note_standing([self._slices_made(seat) for seat in range(game.players)])
        if game.over:
            note("burns", 0)
            for player in self._burned:
                player.note("burns", 1, out_of=0)

    def _wanted(self, card: str) -> bool:
        pizzas = self._game.pizzas
        return any(pizzas[m.seat].has_use_for(card) for m in self._game.legal if type(m) is Slap)

    def _slices_made(self, seat: int) -> int:
        game = self._game
        return game.finished[seat] * game.rules.slots + len(game.pizzas[seat].face_up())


STUDY = Study(measures, Observer)

"""How fast All or Nothing goes at a table."""

from collections.abc import Sequence

from pizzanight.games.all_or_nothing.events import Pass, Tipped, Turned
from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.games.beats import Automatic, Beat, Chance, Choice
from pizzanight.games.values import Effect

MOVE_SECONDS = 1.2
SCORING_SECONDS = 4.0


def pace(game: AllOrNothing, shown: Sequence[Effect]) -> Beat:
    if game.turn is None:
        return Chance(SCORING_SECONDS if game.sheet else 0)
    wait = MOVE_SECONDS * (2 if shown and isinstance(shown[-1], Turned | Tipped) else 1)
    if isinstance(game.legal[0], Pass):
        return Automatic(wait, game.legal[0])
    return Choice(wait, game.turn)

"""One folder a game, with all that is its own but its board. Games are registered here."""

from pizzanight.errors import RulesError, unknown
from pizzanight.games import all_or_nothing, slice
from pizzanight.games.contract import Game
from pizzanight.messages import msg_in

GAMES: dict[str, Game] = {game.id: game for game in (all_or_nothing.GAME, slice.GAME)}


def find_game(game_id: str) -> Game:
    """
    >>> find_game("slice").title
    'Slice'
    """
    if game_id not in GAMES:
        raise RulesError(unknown(msg_in("a kind of thing that has a name", "game"), game_id, GAMES))
    return GAMES[game_id]

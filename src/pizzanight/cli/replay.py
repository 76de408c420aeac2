"""`pizzanight replay`"""

from pathlib import Path

from pizzanight.records import Replay


def replay(file: Path) -> None:
    """Tell a recorded game in words."""
    game = Replay(file.read_text(encoding="utf-8").split("\n"))
    for step in game:
        for effect in step.effects:
            print(game.game.tell(effect, game.players))

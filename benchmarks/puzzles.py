"""How long does a puzzle's move hold the event loop? Every first move of every puzzle is answered once."""

import time
from statistics import median

from pizzanight.language import ENGLISH
from pizzanight.messages import json_encoder
from pizzanight.playback.puzzles import PuzzlePlayer, puzzle_ids


def answer_ms(puzzle_id: str, move: int) -> float:
    began = time.process_time()
    json_encoder(ENGLISH)(PuzzlePlayer(puzzle_id).turn_after(str(move)))
    return 1000 * (time.process_time() - began)


def main() -> None:
    moves = [
        (name, move) for name in puzzle_ids() for move in range(len(PuzzlePlayer(name).attempt.state.legal))
    ]
    times = [answer_ms(*move) for move in moves]
    print(f"{len(times)} moves: median {median(times):.1f} ms of CPU, longest {max(times):.1f} ms")


if __name__ == "__main__":
    main()

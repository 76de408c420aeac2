"""`pizzanight puzzles`"""

import json
from typing import Annotated

import typer


def puzzles(
    daily: Annotated[str | None, typer.Option(metavar="YYYY-MM-DD", help="Only that day's puzzle.")] = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each with its record and solution, as a line of JSON.")
    ] = False,
) -> None:
    """List the puzzles, or show the puzzle of a day."""
    from pizzanight.playback.puzzles import PuzzlePlayer, daily_id, puzzle_ids, read_day

    for puzzle_id in puzzle_ids() if daily is None else [daily_id(read_day(daily))]:
        player = PuzzlePlayer(puzzle_id)
        if as_json:
            print(json.dumps(player.as_json()))
            continue
        print(f"{puzzle_id}  level {player.puzzle.level}  {player.attempt.task()}")
        if daily:
            print(player.attempt.state)

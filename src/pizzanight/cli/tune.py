"""`pizzanight tune`"""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import typer

from pizzanight import house_rules
from pizzanight.cli import summaries, tune_summary
from pizzanight.cli.options import GameArgument, RulesOption, SetOption, game_meant
from pizzanight.cli.saving import check_output
from pizzanight.errors import PizzaNightError

NOT_MET = 3


def tune(
    game_id: GameArgument,
    vary: Annotated[
        list[str],
        typer.Option(
            metavar="KEY=VALUES", help="A rule to vary: tip=0..20, points=40,60. Repeat it for more."
        ),
    ],
    goals: Annotated[
        list[str],
        typer.Option(
            "--goal",
            metavar="GOAL",
            help="In quotes: 'minutes<8', 'wins:classic>=55%', or with a table of its own,"
            " 'void_rounds<15% with expert,expert and hands=open'. Repeat it for more.",
        ),
    ],
    output: Annotated[
        Path,
        typer.Option(metavar="FILE.toml", dir_okay=False, help="Where to write the rules that it finds."),
    ],
    bots: summaries.BotsOption = None,
    rules_file: RulesOption = None,
    sets: SetOption = None,
    candidates: Annotated[
        int, typer.Option(metavar="N", min=1, help="Rule sets to try. Paring the winner down may take more.")
    ] = 100,
    games: Annotated[
        int,
        typer.Option(
            metavar="N", min=20, help="Games at each table for the final check. A candidate gets up to half."
        ),
    ] = 4000,
    seed: summaries.SeedOption = 0,
    jobs: summaries.JobsOption = None,
    scheduler: summaries.SchedulerOption = None,
    as_json: summaries.JsonOption = False,
) -> None:
    """Search for the smallest change of rules that meets your goals, and check it on fresh deals.

    It exits with status 3 if a goal is not met.
    """
    if not find_spec("optuna"):
        raise PizzaNightError('tune needs the tune extra: pip install ".[tune]", or uv sync --extra tune')
    from pizzanight.lab import entrants, faults
    from pizzanight.lab.tuning import tuner
    from pizzanight.lab.tuning.goals import read_goal
    from pizzanight.lab.tuning.question import Question
    from pizzanight.lab.tuning.space import Space

    game = game_meant(game_id)
    own_bots: dict[str, entrants.Entrant] = {}

    def read_bots(written: str | None) -> list[str]:
        names = summaries.seated(game, written)
        own_bots.update(entrants.read_entrants(name for name in names if name not in own_bots))
        for name in names:
            if name not in own_bots:
                game.level(name)
        return names

    names = read_bots(bots)
    start = house_rules.load(game, rules_file, sets or (), len(names))
    space = Space(game, start, vary)
    wanted = [read_goal(space, goal, names, read_bots) for goal in goals]
    _check_writable(output, rules_file)
    with faults.saving_the_record(), tune_summary.stage_bar() as progress:
        found = tuner.tune(
            Question(space, wanted, games, seed, own_bots),
            candidates=candidates,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress,
        )
    try:
        rules = house_rules.to_toml(game, game.rules.read(found.rules))
        output.write_text(tune_summary.remarks(found) + rules, encoding="utf-8")
    finally:  # A full disk must not cost the answer.
        (summaries.print_json if as_json else tune_summary.print_tuning)(found)
    if not as_json:
        print(f"The rules are in {output}.")
    if found.stopped:
        raise KeyboardInterrupt
    if not found.met:
        raise typer.Exit(NOT_MET)


def _check_writable(output: Path, rules_file: Path | None) -> None:
    check_output(output, (".toml",), rules_file)
    if not os.access(output if output.exists() else output.parent, os.W_OK):
        raise PizzaNightError(f"cannot write {str(output)!r}: permission denied")

"""`pizzanight simulate`"""

from typing import Annotated

import typer

from pizzanight import house_rules
from pizzanight.cli import summaries
from pizzanight.cli.options import GameArgument, RulesOption, SetOption, game_meant
from pizzanight.cli.saving import check_output


def simulate(
    game_id: GameArgument,
    bots: summaries.BotsOption = None,
    games: summaries.GamesOption = 1000,
    seed: summaries.SeedOption = 0,
    rules_file: RulesOption = None,
    sets: SetOption = None,
    deep: Annotated[
        bool,
        typer.Option("--deep", help="Also play each bot against the one below, and try 50 ms of reaction."),
    ] = False,
    jobs: summaries.JobsOption = None,
    scheduler: summaries.SchedulerOption = None,
    as_json: summaries.JsonOption = False,
    report: summaries.ReportOption = None,
) -> None:
    """Let bots play many games, and measure them."""
    from pizzanight.lab import entrants, experiments, faults

    game = game_meant(game_id)
    names = summaries.seated(game, bots)
    rules = house_rules.load(game, rules_file, sets or (), len(names))
    check_output(report, (".html", ".htm"), rules_file)
    with faults.saving_the_record(), summaries.progress_bar() as progress:
        results = experiments.simulate(
            game,
            rules,
            names,
            entrants=entrants.read_entrants(names),
            games=games,
            seed=seed,
            deep=deep or report is not None,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress,
        )
    (summaries.print_json if as_json else summaries.print_results)(results)
    if report:
        from pizzanight.lab.report import simulation_report

        report.write_text(simulation_report(results), encoding="utf-8")
    if results.stopped:
        raise KeyboardInterrupt

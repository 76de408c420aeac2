"""`pizzanight compare`"""

import re
from pathlib import Path
from typing import Annotated

import typer

from pizzanight import house_rules
from pizzanight.cli import summaries
from pizzanight.cli.options import GameArgument, RulesOption, SetOption
from pizzanight.cli.saving import check_output
from pizzanight.errors import RulesError
from pizzanight.games import find_game
from pizzanight.games.contract import Game
from pizzanight.games.values import GameRules


def compare(
    game_id: GameArgument,
    bots: summaries.BotsOption = None,
    rules_file: RulesOption = None,
    sets: SetOption = None,
    against: Annotated[
        list[str] | None,
        typer.Option(
            metavar="FILE|KEY=VALUE",
            help="The other rule set: a file, or a change to the first. Repeat it for more changes.",
        ),
    ] = None,
    sweep: Annotated[
        str | None, typer.Option(metavar="KEY=A,B,...", help="Try each of these values, or a range: 2..6.")
    ] = None,
    games: summaries.GamesOption = 1000,
    seed: summaries.SeedOption = 0,
    jobs: summaries.JobsOption = None,
    scheduler: summaries.SchedulerOption = None,
    as_json: summaries.JsonOption = False,
    report: summaries.ReportOption = None,
) -> None:
    """Play rule sets on the same deals, and say which differences are real.

    With neither --against nor --sweep, your house rules are held against the standard game.
    """
    from pizzanight.lab import entrants, experiments, faults

    if against and sweep:
        raise typer.BadParameter("choose --against or --sweep, not both")
    game = find_game(game_id)
    rules = house_rules.load(game, rules_file, sets or ())
    swept = None
    if sweep:
        swept, values = _sweep(sweep, experiments.MOST_VARIANTS)
        variants = {f"{swept}={v}": house_rules.change(game, rules, [f"{swept}={v}"]) for v in values}
    elif against:
        variants = _pair(game, rules, _other(game, rules, against))
    elif rules_file or sets:
        variants = _pair(game, game.rules(), rules)
    else:
        raise RulesError(
            "there is nothing to compare: change a rule with --set, --rules, --against or --sweep"
        )
    check_output(report, (".html", ".htm"), rules_file)
    names = summaries.seated(game, bots)
    with faults.saving_the_record(), summaries.progress_bar() as progress:
        comparison = experiments.compare(
            game,
            variants,
            names,
            entrants=entrants.read_entrants(names),
            swept=swept,
            games=games,
            seed=seed,
            jobs=jobs,
            scheduler=scheduler,
            progress=progress,
        )
    (summaries.print_json if as_json else summaries.print_comparison)(comparison)
    if report:
        from pizzanight.lab.report import comparison_report

        report.write_text(comparison_report(comparison), encoding="utf-8")
    if comparison.stopped:
        raise KeyboardInterrupt


def _sweep(sweep: str, most: int) -> tuple[str, list[str]]:
    """
    >>> _sweep("hand_size=2..4,8", most=12)
    ('hand_size', ['2', '3', '4', '8'])
    """
    key, _, written = sweep.partition("=")
    values: list[str] = []
    for value in summaries.items(written):
        ends = re.fullmatch(r"(\d{1,9})\.\.(\d{1,9})", value)
        values += map(str, range(int(ends[1]), int(ends[2]) + 1)[: most + 1]) if ends else [value]
    if not 2 <= len(set(values)) <= most:
        raise RulesError(
            f"--sweep takes a rule and 2 to {most} different values, as in KEY=3,4,5 or KEY=3..5"
        )
    return key.strip(), values


def _other(game: Game, first: GameRules, against: list[str]) -> GameRules:
    files = [each for each in against if "=" not in each or each.lower().endswith(".toml")]
    if len(files) > 1:
        raise RulesError(f"--against takes one file and any KEY=VALUE, not both {files[0]} and {files[1]}")
    changes = [each for each in against if each not in files]
    return (
        house_rules.load(game, Path(files[0]), changes) if files else house_rules.change(game, first, changes)
    )


def _pair(game: Game, first: GameRules, second: GameRules) -> dict[str, GameRules]:
    labels = [
        rules.name or ("Standard" if rules == game.rules() else "House rules") for rules in (first, second)
    ]
    if labels[0] == labels[1]:
        labels = ["Before", "After"]
    return {labels[0]: first, labels[1]: second}

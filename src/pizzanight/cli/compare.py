"""`pizzanight compare`"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from pizzanight import house_rules
from pizzanight.cli import summaries
from pizzanight.cli.options import GameArgument, RulesOption, SetOption, game_meant
from pizzanight.cli.saving import check_output
from pizzanight.errors import RulesError
from pizzanight.games.contract import Game
from pizzanight.games.values import GameRules
from pizzanight.house_rules.words import unquoted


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

    if against and sweep is not None:
        raise typer.BadParameter("choose --against or --sweep, not both")
    game = game_meant(game_id)
    names = summaries.seated(game, bots)
    rules = house_rules.load(game, rules_file, sets or (), len(names))
    swept = None
    if sweep is not None:
        key, _, values = unquoted(sweep).partition("=")
        tried = house_rules.sweep(
            game, rules, key, values, most=experiments.MOST_VARIANTS, players=len(names)
        )
        swept, variants = tried.key, {f"{tried.key}={value}": each for value, each in tried.variants.items()}
    elif against:
        variants = _pair(game, rules, _other(game, rules, against, len(names)))
    elif rules_file or sets:
        variants = _pair(game, game.rules(), rules)
    else:
        raise RulesError(
            "there is nothing to compare: change a rule with --set, --rules, --against or --sweep"
        )
    check_output(report, (".html", ".htm"), rules_file)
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


def _other(game: Game, first: GameRules, against: list[str], players: int) -> GameRules:
    files = [each for each in against if _is_file(game, each)]
    if len(files) > 1:
        raise RulesError(f"--against takes one file and any KEY=VALUE, not both {files[0]} and {files[1]}")
    changes = [each for each in against if each not in files]
    if files:
        return house_rules.load(game, Path(files[0]), changes, players)
    return house_rules.change(game, first, changes, players)


def _is_file(game: Game, text: str) -> bool:
    with suppress(OSError):  # A long change is no name for a file.
        if Path(text).is_file():
            return True
    return text.lower().endswith(".toml") or not house_rules.is_change(game, text)


def _pair(game: Game, first: GameRules, second: GameRules) -> dict[str, GameRules]:
    labels = [
        rules.name or ("Standard" if rules == game.rules() else "House rules") for rules in (first, second)
    ]
    if labels[0] == labels[1]:
        labels = ["Before", "After"]
    return {labels[0]: first, labels[1]: second}

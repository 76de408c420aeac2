"""`pizzanight study`"""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pizzanight.cli import summaries
from pizzanight.cli.saving import check_output
from pizzanight.lab.results import amount, counted

if TYPE_CHECKING:
    from rich.table import Table

    from pizzanight.lab.people.results import BotFigure, Finding, PeopleStudy, RuleSet


def study(
    records: Annotated[
        list[Path],
        typer.Argument(metavar="RECORD...", help="Records, or folders of them.", readable=False),
    ],
    bots: Annotated[
        str | None,
        typer.Option(
            "--bots",
            metavar="A,B,...",
            help="Each plays against copies of itself: a name, or FILE.py:CLASS for your own.",
            show_default="classic,patient or medium,expert",
        ),
    ] = None,
    games: Annotated[
        int, typer.Option("--games", metavar="N", min=1, help="Games for each bot, under each rule set.")
    ] = 400,
    seed: summaries.SeedOption = 0,
    jobs: summaries.JobsOption = None,
    as_json: summaries.JsonOption = False,
    report: summaries.ReportOption = None,
) -> None:
    """Measure people's games, beside bots under the same rules."""
    from pizzanight.lab import entrants, faults
    from pizzanight.lab.people import files, studying

    check_output(report, (".html", ".htm"), None)
    names = [name if entrants.file_and_class(name) else name.lower() for name in summaries.items(bots or "")]
    with faults.saving_the_record(), summaries.progress_bar() as progress:
        found = studying.study(
            files.records_at(records),
            names,
            entrants=entrants.read_entrants(names),
            games=games,
            seed=seed,
            jobs=jobs,
            progress=progress,
        )
    (summaries.print_json if as_json else _print_study)(found)
    if report:
        from pizzanight.lab.people.report import study_report

        report.write_text(study_report(found), encoding="utf-8")
    if found.stopped:
        raise KeyboardInterrupt


def _print_study(found: "PeopleStudy") -> None:
    from pizzanight.lab.people.outline import outline_of

    console, outline = summaries.plain_console(), outline_of(found)
    for sets, rules in outline.shared.items():
        console.print(f"{sets}: {rules}", end="\n\n")
    for number, (rule_set, heading) in enumerate(zip(found.rule_sets, outline.headings, strict=True), 1):
        numbered = f"Set {number}. " if len(found.rule_sets) > 1 else ""
        console.print(f"{numbered}{counted(rule_set.games, 'game')} of {heading.title}", style="bold")
        for line in filter(None, (heading.rules, *rule_set.notes)):
            console.print(line)
        console.print(_figures(rule_set))
        console.print(rule_set.verdict(), end="\n\n")
    if outline.bots_played:
        console.print(outline.bots_played)
    console.print(
        "* The people really differ from this bot.  ~ Modelled: an assumed pace, or assumed reactions."
    )
    for skipped in found.skipped:
        console.print(f"Skipped {skipped.file}: {skipped.cause}", soft_wrap=True)


def _figures(rule_set: "RuleSet") -> "Table":
    table = summaries.plain_table("People", "95% interval", "Games", *rule_set.bots, "Counts")
    for group, findings in rule_set.groups().items():
        table.add_row(group, style="bold")
        for finding in findings:
            own, unit = finding.people, finding.unit
            people = ["-", "-", "0"]
            if own:
                people = [amount(own.value, unit), own.interval_in_words(unit), str(own.games)]
            bots = (_cell(finding, finding.bots.get(name)) for name in rule_set.bots)
            table.add_row(f"  {finding.label}", *people, *bots, finding.of)
    return table


def _cell(finding: "Finding", bot: "BotFigure | None") -> str:
    if bot is None:
        return "-"
    return (
        f"{'* ' if bot.real else ''}{'~' if finding.bots_modelled else ''}{amount(bot.value, finding.unit)}"
    )

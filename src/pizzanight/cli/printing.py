"""`pizzanight print`: a game's cards, to print at home, for a print shop, or for Tabletop Simulator."""

from pathlib import Path
from typing import Annotated

import typer

from pizzanight import house_rules, locales
from pizzanight.cli.options import GameArgument, RulesOption, SetOption, game_meant
from pizzanight.cli.saving import check_output
from pizzanight.errors import PizzaNightError, unknown
from pizzanight.printing.choices import HOME, MOST_SETS, PAPERS, TARGETS, Choices
from pizzanight.printing.wording import NOT_FOR_SALE

_WHY_NOT = {
    "--paper": "each card is a picture of its own size",
    "--backs": "the backs are always in the zip",
    "--ink-saving": "the pictures are always in colour",
    "--sets": "the zip holds one set, which you can use as often as you like",
}


def print_game(
    game_id: GameArgument,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The .pdf or .zip to save.")],
    target: Annotated[
        str,
        typer.Option(
            "--for",
            metavar="|".join(TARGETS),
            help="A PDF to cut out, or a zip of pictures for a print shop or Tabletop Simulator.",
        ),
    ] = HOME,
    paper: Annotated[
        str | None, typer.Option(metavar="|".join(PAPERS), help="The size of paper.", show_default="a4")
    ] = None,
    rules_file: RulesOption = None,
    changes: SetOption = None,
    backs: Annotated[bool, typer.Option("--backs", help="Add backs, for double-sided printing.")] = False,
    ink_saving: Annotated[bool, typer.Option("--ink-saving", help="Black line art on white.")] = False,
    sets: Annotated[
        int | None,
        typer.Option(metavar="N", help=f"Up to {MOST_SETS} sets, each marked with its own letter."),
    ] = None,
    language_code: Annotated[
        str,
        typer.Option("--language", metavar="CODE", help="The language of the cards and rules, such as es."),
    ] = "en",
) -> None:
    """Make a game's cards and rules: to print and cut out, for a print shop, or for Tabletop Simulator."""
    from pizzanight.printing.packs import make_pack
    from pizzanight.printing.pdf import make_pdf

    game = game_meant(game_id)
    target = target.lower()
    given = {
        "--paper": paper is not None,
        "--backs": backs,
        "--ink-saving": ink_saving,
        "--sets": sets is not None,
    }
    _check_target(target, [flag for flag in given if given[flag]])
    choices = Choices(
        "a4" if paper is None else paper.lower(), backs, ink_saving, 1 if sets is None else sets
    )
    language = locales.find_language(language_code)
    rules = house_rules.load(game, rules_file, changes)
    check_output(output, (TARGETS[target],), rules_file)
    _check_ending(output, target)
    if target == HOME:
        made = make_pdf(game, rules, choices, language)
        sides = "double-sided, flipped on the long edge" if backs else "single-sided"
        advice = f"Print it at actual size (100%), {sides}."
    else:
        made = make_pack(game, rules, target, language)
        advice = f"Its README.txt says what to do. {NOT_FOR_SALE}"
    try:
        output.write_bytes(made)
    except OSError as error:
        raise PizzaNightError(f"cannot write {str(output)!r}: {error.strerror}") from None
    typer.echo(f"Saved {output}. {advice}", err=True)


def _check_target(target: str, home_flags: list[str]) -> None:
    if target not in TARGETS:
        raise PizzaNightError(f"--for: {unknown('target', target, TARGETS)}")
    if target != HOME and home_flags:
        flag = home_flags[0]
        raise PizzaNightError(f"{flag} is only for printing at home, not --for {target}: {_WHY_NOT[flag]}")


def _check_ending(output: Path, target: str) -> None:
    """A PDF may have any name, so one that is called a zip gets only a warning."""
    ending, right = output.suffix.lower(), TARGETS[target]
    others = " or ".join(f"--for {other}" for other in TARGETS if TARGETS[other] == ending)
    if ending in ("", right) or (target == HOME and not others):
        return
    problem = f"--for {target} makes a {right} file, not {ending}: call it {output.with_suffix(right).name!r}"
    problem += f", or use {others}" if others else ""
    if target != HOME:
        raise PizzaNightError(problem)
    typer.echo(f"Warning: {problem}.", err=True)

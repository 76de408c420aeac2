"""The command line. Each command parses, calls and prints, and imports what is heavy only when it runs."""

import io
import os
import sys
from functools import partial
from typing import Annotated, NoReturn

import typer

from pizzanight.cli import (
    compare,
    copy_database,
    design,
    join,
    pocket,
    puzzles,
    replay,
    serve,
    simulate,
    study,
    tournament,
    tune,
)
from pizzanight.cli.printing import print_game
from pizzanight.cli.repeats import RepeatCheckingCommand
from pizzanight.errors import PizzaNightError

INTERRUPTED = 130
OWN_FLAGS = ("--help", "-h", "--version")

app = typer.Typer(
    help="Play, study and print two pizza card games. With no command, it runs 'serve'.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
command = partial(app.command, cls=RepeatCheckingCommand)
app.command()(serve.serve)  # A service overrides a flag by repeating it, and is shown what is in force.
command()(replay.replay)
command()(puzzles.puzzles)
command()(simulate.simulate)
command()(compare.compare)
command()(tournament.tournament)
command()(join.join)
command()(tune.tune)
command()(study.study)
command()(design.design)
command("print")(print_game)
command()(pocket.pocket)
command()(copy_database.copy_database)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"pizzanight {version('pizzanight')}")
        raise typer.Exit


@app.callback()
def _own_flags(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version and exit.", callback=_print_version, is_eager=True),
    ] = False,
) -> None:
    pass


def main() -> NoReturn:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in OWN_FLAGS):
        arguments.insert(0, "serve")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # A pipe on Windows cannot spell every name.
    try:
        try:
            status = app(arguments, prog_name="pizzanight", standalone_mode=False)
        finally:
            print(end="", flush=True)  # Meet a closed pipe here, and not while Python exits.
    except BrokenPipeError:
        _drop_output()
        sys.exit(1)
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(INTERRUPTED)
    except typer.TyperException as error:
        _fail(error.format_message(), error.exit_code)
    except PizzaNightError as error:
        _fail(str(error))
    except OSError as error:
        _drop_output()
        cause = error.strerror or str(error)
        _fail(f"{error.filename}: {cause}" if error.filename else cause)
    sys.exit(status)


def _drop_output() -> None:
    """Whatever could not be written would otherwise fail once more, noisily, as Python exits."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)


def _fail(cause: str, status: int = 1) -> NoReturn:
    print("pizzanight:", *(line.strip() for line in cause.splitlines()), file=sys.stderr)
    sys.exit(status)

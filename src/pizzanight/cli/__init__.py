"""The command line. Each command parses, calls and prints, and imports what is heavy only when it runs."""

import sys

import typer

from pizzanight.cli import replay, serve
from pizzanight.errors import PizzaNightError

app = typer.Typer(
    help="Play, study and print two pizza card games. With no command, start a table.",
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(replay.replay)


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] != "--help"):
        arguments.insert(0, "serve")
    try:
        app(arguments, prog_name="pizzanight")
    except PizzaNightError as error:
        sys.exit(f"pizzanight: {error}")

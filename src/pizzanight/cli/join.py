"""`pizzanight join`"""

import signal
import sys
from typing import Annotated

import typer

from pizzanight.cli.terminal import printable
from pizzanight.errors import PizzaNightError


def join(
    link: Annotated[str, typer.Argument(metavar="LINK", help="The table's link, as its lobby shows it.")],
    bot: Annotated[
        str, typer.Option("--bot", metavar="BOT", help="Your own, as FILE.py:CLASS, or a built-in bot.")
    ],
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="Its name at the table.", show_default="CLASS"),
    ] = None,
) -> None:
    """Seat your own bot at a table. It runs on this computer."""
    import asyncio

    from pizzanight.joining.bot_thread import BotThread
    from pizzanight.joining.links import read_link
    from pizzanight.joining.stay import Stay
    from pizzanight.table.names import LONGEST_NAME
    from pizzanight.table.setup import checked_name

    output = sys.stdout  # While the bot thinks, `sys.stdout` leads to standard error.

    def say(sentence: str) -> None:
        print(printable(sentence, output.encoding), file=output, flush=True)

    table, player = read_link(link), BotThread(bot)
    name = checked_name(player.usual_name[:LONGEST_NAME] if name is None else name)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that it leaves the table, as on Ctrl-C.
    try:
        asyncio.run(Stay(table, player, name, say).run())
    except PizzaNightError as error:
        raise PizzaNightError(printable(str(error), sys.stderr.encoding)) from None

"""`pizzanight serve`"""

from pathlib import Path
from typing import Annotated

import typer


def serve(
    host: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            help="Where to listen. 127.0.0.1 keeps other devices out.",
            show_default="every network",
        ),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, metavar="NUMBER", help="0 takes any free port.", show_default="8012 or the next"
        ),
    ] = None,
    data: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="Where games are kept.", show_default="your user data folder"),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address to put in links and QR codes, such as a tunnel's."),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=NUMBER", help="Change a limit, such as tables-per-address=1000."),
    ] = None,
    lab: Annotated[
        bool | None,
        typer.Option(
            "--lab/--no-lab", help="Offer the Lab page.", show_default="on, unless --public-url is given"
        ),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the game in your browser.")] = True,
) -> None:
    """Start Pizza Night, for this computer and the others on your network."""
    from platformdirs import user_data_path

    from pizzanight.cli.welcome import open_browser, welcome
    from pizzanight.web import launch, network, ports
    from pizzanight.web.limits import Limits

    limits = Limits.read(limit or ())
    wishes = launch.Wishes(
        host=None if host is None else ports.resolve(host),
        port=port,
        public_url=None if public_url is None else network.read_public_url(public_url),
    )
    folder = (data or user_data_path("pizzanight", appauthor=False)).expanduser().absolute()
    with launch.claim(folder, wishes) as (place, listener):
        addresses = place.addresses()

        def announce(headline: str, footnote: str) -> None:
            welcome(headline, place, addresses, footnote)
            if browser:
                open_browser(place.url)

        if listener is None:
            announce("Pizza Night is already running", "To stop it, press Ctrl-C where it was started.")
            return

        from pizzanight.store.sqlite import SqliteStore
        from pizzanight.web.app import create_app
        from pizzanight.web.server import make_server

        with_lab = public_url is None if lab is None else lab
        server = make_server(create_app(SqliteStore(folder), addresses, limits=limits, with_lab=with_lab))
        announce("Pizza Night is open", f"Games are kept in {folder}\nPress Ctrl-C to stop.")
        server.run([listener])

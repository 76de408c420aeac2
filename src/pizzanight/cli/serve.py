"""`pizzanight serve`"""

from typing import Annotated, Literal

import typer

from pizzanight.cli.options import DataOption, data_folder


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
    data: DataOption = None,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL", envvar="PIZZANIGHT_DATABASE", help="Keep games in PostgreSQL, in place of --data."
        ),
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address to put in links and QR codes, such as a tunnel's."),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="ADDRESS", help="Believe forwarded headers from this address or network."),
    ] = None,
    limit: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=NUMBER", help="Change a limit, such as tables-per-address=1000."),
    ] = None,
    lab: Annotated[
        bool | None,
        typer.Option("--lab/--no-lab", help="Offer the Lab page.", show_default="at home, not in public"),
    ] = None,
    log_format: Annotated[Literal["text", "json"], typer.Option(help="How to log to stderr.")] = "text",
    browser: Annotated[bool, typer.Option(help="Open the game in your browser.")] = True,
) -> None:
    """Start Pizza Night, for this computer and the others on your network."""
    from pizzanight.cli.welcome import open_browser, welcome
    from pizzanight.web.limits import Limits
    from pizzanight.web.starting import launch, network, ports

    limits = Limits.read(limit or ())
    proxies = [network.read_proxy(proxy) for proxy in trusted_proxy or ()]
    wishes = launch.Wishes(
        host=None if host is None else ports.resolve(host),
        port=port,
        public_url=None if public_url is None else network.read_public_url(public_url),
    )
    folder = data_folder(data)
    with launch.listen(wishes) if database else launch.claim(folder, wishes) as (place, listener):
        addresses = place.addresses()

        def announce(headline: str, footnote: str) -> None:
            welcome(headline, place, addresses, footnote)
            if browser:
                open_browser(place.url)

        if listener is None:
            announce("Pizza Night is already running", "To stop it, press Ctrl-C where it was started.")
            return

        from pizzanight.store import open_database
        from pizzanight.store.sqlite import SqliteStore
        from pizzanight.web.app import create_app
        from pizzanight.web.monitoring import log_to_stderr
        from pizzanight.web.server import make_server

        log_to_stderr(as_json=log_format == "json")
        store = open_database(database) if database else SqliteStore(folder)
        with_lab = not (public_url or database or proxies) if lab is None else lab
        server = make_server(create_app(store, addresses, limits=limits, with_lab=with_lab), proxies)
        announce("Pizza Night is open", f"Games are kept in {store.name}\nPress Ctrl-C to stop.")
        server.run([listener])

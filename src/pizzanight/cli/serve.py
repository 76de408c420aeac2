"""`pizzanight serve`"""

import socket
from pathlib import Path
from typing import Annotated

import typer


def serve(
    data: Annotated[Path, typer.Option()], host: str = "127.0.0.1", port: int = 8012, browser: bool = True
) -> None:
    """Start Pizza Night."""
    from pizzanight.store.sqlite import SqliteStore
    from pizzanight.web.app import create_app
    from pizzanight.web.server import make_server
    from pizzanight.web.site import Addresses

    data.mkdir(parents=True, exist_ok=True)
    make_server(create_app(SqliteStore(data), Addresses())).run([socket.create_server((host, port))])

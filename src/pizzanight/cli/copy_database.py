"""`pizzanight copy-database`"""

from typing import Annotated

import typer

from pizzanight.cli.options import DataOption, data_folder
from pizzanight.errors import PizzaNightError


def copy_database(
    database: Annotated[
        str, typer.Option(metavar="URL", envvar="PIZZANIGHT_DATABASE", help="An empty PostgreSQL database.")
    ],
    data: DataOption = None,
) -> None:
    """Copy every table, class and game from a data folder into PostgreSQL."""
    import asyncio
    from contextlib import AsyncExitStack

    from pizzanight.store import open_database
    from pizzanight.store.copying import copy_store
    from pizzanight.store.sqlite import FILE_NAME, SqliteStore

    folder = data_folder(data)
    if not (folder / FILE_NAME).is_file():
        raise PizzaNightError(f"there is no {FILE_NAME} in {folder}")

    async def copy() -> None:
        async with AsyncExitStack() as stores:
            stores.push_async_callback((source := SqliteStore(folder)).close)
            stores.push_async_callback((target := open_database(database)).close)
            rows = await copy_store(source, target)
        classes = f"; classes: {rows['classes']}" if rows["classes"] else ""
        tables = rows["tables"] - rows["classes"]
        print(f"Copied to {target.name}: {tables} tables, {rows['matches']} games{classes}.")

    asyncio.run(copy())

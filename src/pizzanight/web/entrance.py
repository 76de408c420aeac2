"""The checks on the way to a table or a class, for pages and sockets alike."""

from starlette.requests import HTTPConnection

from pizzanight.messages import msg
from pizzanight.table.codes import read_code
from pizzanight.web import devices
from pizzanight.web.limits import LimitError, address_of
from pizzanight.web.opened import OpenClass, OpenTable
from pizzanight.web.site import site_of


async def allow_new_code(connection: HTTPConnection) -> None:
    site = site_of(connection)
    site.limiter.new_tables.claim(address_of(connection))
    if await site.registry.store.count_tables() >= site.limiter.limits.tables:
        raise LimitError(msg("Every table on this server is taken. Please try again later."))


async def open_by_code(connection: HTTPConnection) -> OpenTable | OpenClass | None:
    """Load what the path names. A proxy routes by the code as written, so only capitals will do."""
    typed = connection.path_params["code"]
    return (
        await site_of(connection).registry.find(typed)
        if await known_code(connection, typed) == typed
        else None
    )


async def known_code(connection: HTTPConnection, typed: str) -> str | None:
    """The code of the table or class that was meant, if there is one.

    An address that keeps guessing is refused right and wrong codes alike, or the refusals would tell
    them apart. Its players still get back to the tables where they sit.
    """
    code, site = read_code(typed), site_of(connection)
    if code is None:
        return None
    address, device = address_of(connection), devices.sent_device(connection)
    guessing = site.limiter.wrong_codes.spent(address)
    if guessing and not (device and site.registry.expects(code, device)):
        raise LimitError(site.limiter.wrong_codes.refusal)
    if await site.registry.exists(code):
        return code
    site.limiter.wrong_codes.take(address)
    return None

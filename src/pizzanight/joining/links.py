"""A table's link as people copy it, and the sockets that it may stand for."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from pizzanight.errors import PizzaNightError
from pizzanight.table.codes import read_code
from pizzanight.web.invitations import reach_of

_EXAMPLE = "http://192.168.1.20:8012/t/BCDFG"
_LINK = re.compile(r"(?:(https?)://)?([\w.-]+(?::\d+)?|\[[\da-f:.]+\](?::\d+)?)(/\S*)", re.IGNORECASE)


@dataclass(frozen=True)
class TableLink:
    host: str
    """With its port, if the link has one."""
    code: str
    nearby: bool
    """On this computer or its network, and so not to be reached through a web proxy."""
    schemes: tuple[str, ...]
    """To try in turn: a link may have none, and a proxy may send `http` on to `https`."""

    def socket_url(self, scheme: str) -> str:
        return f"{scheme.replace('http', 'ws')}://{self.host}/t/{self.code}/socket"


def read_link(typed: str) -> TableLink:
    """
    >>> read_link("https://pizza.example/t/bcdfg/screen?lang=es").socket_url("https")
    'wss://pizza.example/t/BCDFG/socket'
    """
    found = _LINK.search(typed)
    if found is None:
        raise PizzaNightError(f"give the table's whole link, as in {_EXAMPLE}")
    scheme, host, path = (found[1] or "").lower(), found[2], found[3]
    if "#/" in path:
        raise PizzaNightError(
            "that link is to the pocket edition, whose tables stay inside one browser; "
            "open a table with `pizzanight serve`"
        )
    if path.lower().startswith("/c/"):
        raise PizzaNightError("that link is to a class, and a bot can join only a table")
    code = read_code(path.partition("#")[0])
    if code is None:
        raise PizzaNightError(f"that link has no table's code in it; one looks like {_EXAMPLE}")
    try:
        address = urlsplit(f"//{host}")
        name, _ = address.hostname or "", address.port
        name.encode("idna")
    except ValueError:
        raise PizzaNightError(f"{host} is not an address") from None
    nearby = reach_of(name) != "anywhere"
    plain_first = scheme == "http" or nearby
    schemes = ("https",) if scheme == "https" else ("http", "https") if plain_first else ("https", "http")
    return TableLink(host, code, nearby, schemes)

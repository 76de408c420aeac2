"""The link that brings another device to a table."""

from dataclasses import dataclass
from io import BytesIO
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

import segno
from starlette.requests import Request

from pizzanight.web.site import site_of

Reach = Literal["anywhere", "home-network", "this-computer"]


@dataclass(frozen=True)
class Invitation:
    link: str
    reach: Reach
    other_links: tuple[str, ...]
    port: int
    """Where a tunnel on the server's own computer should point."""

    @property
    def origin(self) -> str:
        """The link without its table, to type by hand."""
        return self.link.rpartition("/t/")[0].removeprefix("https://").removeprefix("http://")


def reach_of(host: str) -> Reach:
    """
    >>> [reach_of(host) for host in ("localhost", "192.168.1.7", "mums-laptop.local", "pizza.example.org")]
    ['this-computer', 'home-network', 'home-network', 'anywhere']
    """
    try:
        address = ip_address(host)
    except ValueError:
        if host == "localhost" or host.endswith(".localhost"):
            return "this-computer"
        at_home = "." not in host or host.endswith((".local", ".lan", ".home", ".home.arpa", ".internal"))
        return "home-network" if at_home else "anywhere"
    if address.is_loopback or address.is_unspecified:
        return "this-computer"
    return "anywhere" if address.is_global else "home-network"


def invitation(request: Request, code: str) -> Invitation:
    """`--public-url` if given; else the address that this visitor came by, if others can use it too."""
    addresses = site_of(request).addresses
    used = f"{request.url.scheme}://{request.url.netloc}"
    if addresses.public_url:
        origins = [addresses.public_url]
    elif _reach(used) == "this-computer":
        origins = [*addresses.home_network] or [used]
    else:
        origins = [used] if _reach(used) == "anywhere" else [used, *addresses.home_network]
    link, *others = (f"{origin}/t/{code}" for origin in dict.fromkeys(origins))
    return Invitation(link, _reach(link), tuple(others), request.url.port or 80)


def _reach(url: str) -> Reach:
    return reach_of(urlsplit(url).hostname or "")


def qr_svg(link: str) -> bytes:
    svg = BytesIO()
    segno.make(link, error="m", micro=False).save(
        svg, kind="svg", omitsize=True, dark="#2B1B14", light="#fff"
    )
    return svg.getvalue()

"""The link that brings another device to a table or a class."""

from dataclasses import dataclass, replace
from io import BytesIO
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

import segno
from starlette.requests import Request

from pizzanight.web.origins import visitors_origin
from pizzanight.web.sharing.tunnel import Status
from pizzanight.web.sharing.visitors import through_tunnel
from pizzanight.web.site import site_of, tunnel_for

Reach = Literal["anywhere", "home-network", "this-computer"]
Place = Literal["t", "c"]
"""What comes before the code in a table's address, and in a class's."""


@dataclass(frozen=True)
class Invitation:
    link: str
    reach: Reach
    other_links: tuple[str, ...]
    shared: bool
    """The link is our own tunnel's."""
    may_change: bool
    """Sharing could start or stop while this visitor looks at the link."""
    sharing: Status | None
    """Only for the visitor who may start and stop it."""

    @property
    def origin(self) -> str:
        """The link without its code, to type by hand."""
        return self.link.rsplit("/", 2)[0].removeprefix("https://").removeprefix("http://")

    def lasting(self) -> "Invitation":
        """A seat's cookie belongs to an address, and a tunnel's ends with the sharing. Home's is better."""
        if not (self.shared and self.other_links):
            return self
        link, *others = self.other_links
        return replace(self, link=link, reach=_reach(link), other_links=tuple(others), shared=False)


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


def invitation(request: Request, code: str, place: Place = "t") -> Invitation:
    tunnel, own_tunnel = site_of(request).tunnel, tunnel_for(request)
    shared_at = tunnel.status.link if tunnel else None
    link, *others = (f"{origin}/{place}/{code}" for origin in dict.fromkeys(_origins(request, shared_at)))
    return Invitation(
        link,
        _reach(link),
        tuple(others),
        shared=shared_at is not None,
        may_change=tunnel is not None and not through_tunnel(request),
        sharing=own_tunnel.status if own_tunnel else None,
    )


def _origins(request: Request, shared_at: str | None) -> list[str]:
    """`--public-url` or the tunnel's; else the address that this visitor came by, if others can use it."""
    addresses = site_of(request).addresses
    used = visitors_origin(request)
    if addresses.public_url:
        return [addresses.public_url]
    if through_tunnel(request) or _reach(used) == "anywhere":
        return [shared_at or used]  # The home network's addresses are no business of theirs.
    at_home = (
        [*addresses.home_network] if _reach(used) == "this-computer" else [used, *addresses.home_network]
    )
    return [shared_at, *at_home] if shared_at else at_home or [used]


def _reach(url: str) -> Reach:
    return reach_of(urlsplit(url).hostname or "")


def qr_svg(link: str) -> bytes:
    svg = BytesIO()
    segno.make(link, error="m", micro=False).save(
        svg, kind="svg", omitsize=True, dark="#2B1B14", light="#fff"
    )
    return svg.getvalue()

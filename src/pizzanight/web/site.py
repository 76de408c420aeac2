"""What every route can reach."""

from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from pizzanight.web.jobs.runner import Runner
from pizzanight.web.limits import Limiter
from pizzanight.web.monitoring import Metrics, Warnings
from pizzanight.web.recent_findings import RecentFindings
from pizzanight.web.registry import TableRegistry
from pizzanight.web.sharing.tunnel import Tunnel
from pizzanight.web.sharing.visitors import at_own_computer, through_tunnel


@dataclass(frozen=True)
class Addresses:
    """Where other devices find this server."""

    public_url: str | None = None
    home_network: tuple[str, ...] = ()
    """Origins on the home network, the likeliest first."""


@dataclass(frozen=True)
class Site:
    registry: TableRegistry
    addresses: Addresses
    limiter: Limiter
    metrics: Metrics
    runner: Runner
    with_lab: bool
    tunnel: Tunnel | None = None
    """`None` on a hosted server, which does not share."""
    warnings: Warnings = field(default_factory=Warnings)
    findings: RecentFindings = field(default_factory=RecentFindings)


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.state.site
    return site


def lab_for(connection: HTTPConnection) -> bool:
    """Whether this visitor may use the Lab."""
    return site_of(connection).with_lab and not through_tunnel(connection)


def tunnel_for(connection: HTTPConnection) -> Tunnel | None:
    """The tunnel, if this visitor may start and stop it."""
    return site_of(connection).tunnel if at_own_computer(connection) else None

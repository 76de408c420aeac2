"""What every route can reach."""

from dataclasses import dataclass

from starlette.requests import HTTPConnection

from pizzanight.table.venue import Venue
from pizzanight.web.jobs.lab_jobs import LabBench
from pizzanight.web.jobs.replay_jobs import Projector
from pizzanight.web.limits import Doorman
from pizzanight.web.monitoring import Metrics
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
    venue: Venue
    addresses: Addresses
    doorman: Doorman
    metrics: Metrics
    projector: Projector
    lab: LabBench | None = None
    """`None` if the Lab page is switched off."""
    tunnel: Tunnel | None = None
    """`None` on a hosted server, which does not share."""


def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.state.site
    return site


def lab_for(connection: HTTPConnection) -> LabBench | None:
    """The Lab, if this visitor may use it."""
    return None if through_tunnel(connection) else site_of(connection).lab


def tunnel_for(connection: HTTPConnection) -> Tunnel | None:
    """The tunnel, if this visitor may start and stop it."""
    return site_of(connection).tunnel if at_own_computer(connection) else None

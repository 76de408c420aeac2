"""Which of this computer's addresses a phone can reach. It reads the adapters and sends no packets."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, ip_address, ip_network
from urllib.parse import urlsplit

import ifaddr

from pizzanight.errors import PizzaNightError
from pizzanight.web.site import Addresses

EVERY_NETWORK = "0.0.0.0"

# Linux and macOS give an adapter a short name, Windows a description.
_VIRTUAL = re.compile(
    r"^(lo\d*(:|$)|docker|br-|veth|virbr|vmnet|vmenet|vnic|vboxnet|lx[cd]br|incusbr|mpqemubr|podman|cni|flannel"
    r"|cali|bridge\d{3}|u?tun|tap|wg|zt|feth|ppp|ipsec|cscotun|gpd|ham\d|awdl|llw|proton)"
    r"|virtual|hyper-v|vethernet|vmware|wsl|vpn|tunnel|wintun|wireguard|tailscale|zerotier|hamachi|nordlynx"
    r"|mullvad|anyconnect|pangp|fortinet|loopback|bluetooth",
    re.IGNORECASE,
)
# Virtual by name, but phones do reach them: Windows' own hotspot, and a Hyper-V switch onto the real network.
_SHARED = re.compile(r"wi-fi direct|\(external", re.IGNORECASE)
_PHYSICAL = re.compile(r"^(en|eth|wl)|wi-?fi|wireless|wlan|ethernet|gbe", re.IGNORECASE)
# The defaults of Docker, VirtualBox and libvirt, and the range that mesh VPNs borrow.
_SELDOM_AT_HOME = [
    IPv4Network(n) for n in ("172.17.0.0/16", "192.168.56.0/24", "192.168.122.0/24", "100.64.0.0/10")
]
_OFTEN_AT_HOME = [IPv4Network(n) for n in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_HOST_NAME = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*\.?")
_USUAL_PORTS = {"http": 80, "https": 443}


def home_addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """Every IPv4 address but loopback, the likeliest to be on the home network first."""
    ranked = [
        (_doubts(IPv4Address(ip.ip), ip.network_prefix, (adapter.nice_name, ip.nice_name)), ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(("127.", "0."))
    ]
    ranked.sort(key=lambda entry: entry[0])
    return list(dict.fromkeys(address for _, address in ranked))


def _doubts(address: IPv4Address, prefix: int, names: tuple[str, ...]) -> tuple[bool, ...]:
    """The reasons why a phone might not reach this address, the weightiest first."""

    def named(pattern: re.Pattern[str]) -> bool:
        return any(pattern.search(name) for name in names)

    return (
        address.is_link_local,
        named(_VIRTUAL) and not named(_SHARED),
        prefix > 30,  # No room for a phone beside us: a tunnel.
        any(address in network for network in _SELDOM_AT_HOME),
        not address.is_private,
        named(_SHARED) or not named(_PHYSICAL),
        *(address not in network for network in _OFTEN_AT_HOME),
    )


def addresses_of(host: str, port: int, public_url: str | None) -> Addresses:
    """Where other devices find a server that is bound to the address `host`."""
    bound = ip_address(host)
    if bound.is_loopback:
        return Addresses(public_url)
    hosts = home_addresses(_adapters()) if bound.is_unspecified else [host]
    return Addresses(public_url, tuple(origin(host, port) for host in hosts))


def _adapters() -> Iterable[ifaddr.Adapter]:
    try:
        return ifaddr.get_adapters()
    except OSError:  # Some sandboxes hide them. The game still runs on this computer.
        return []


def own_address(host: str) -> str:
    """How this computer calls a server that is bound to the address `host`.

    >>> [own_address(host) for host in ("0.0.0.0", "::", "::1", "192.168.1.7")]
    ['127.0.0.1', '127.0.0.1', '::1', '192.168.1.7']
    """
    return "127.0.0.1" if ip_address(host).is_unspecified else host


def origin(host: str, port: int | None, scheme: str = "http") -> str:
    """As a browser writes it in its `Origin` header.

    >>> origin("::1", 8012), origin("192.168.1.7", 80)
    ('http://[::1]:8012', 'http://192.168.1.7')
    """
    name = f"[{host}]" if ":" in host else host
    return f"{scheme}://{name}" if port in (None, _USUAL_PORTS[scheme]) else f"{scheme}://{name}:{port}"


def read_public_url(typed: str) -> str:
    """
    >>> read_public_url("HTTPS://Pizza.Example.org:443/")
    'https://pizza.example.org'
    """

    def refusal(fault: str) -> PizzaNightError:
        return PizzaNightError(f"--public-url {typed!r} {fault}")

    try:
        url = urlsplit(typed.strip())
        if url.scheme not in _USUAL_PORTS:
            raise refusal("must start with http:// or https://")
        host, port = (url.hostname or "").encode("idna").decode(), url.port
    except ValueError as error:
        raise refusal("has a faulty host name or port") from error
    if port == 0 or not (":" in host or _HOST_NAME.fullmatch(host)):
        raise refusal("has a faulty host name or port")
    if url.path.strip("/") or url.query or url.fragment or "@" in url.netloc:
        raise refusal(f"may hold only a host and a port, as in {origin(host, port, url.scheme)}")
    return origin(host, port, url.scheme)


def read_proxy(typed: str) -> str:
    """
    >>> read_proxy("10.1.2.3/8")
    '10.0.0.0/8'
    """
    try:
        return str(ip_network(typed, strict=False))
    except ValueError:
        raise PizzaNightError(f"--trusted-proxy {typed} is not an IP address or network") from None

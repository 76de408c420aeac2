"""Finds an address and a port to listen on."""

import errno
import socket
from ipaddress import ip_address

from pizzanight.errors import PizzaNightError

DEFAULT_PORT = 8012
HIGHEST_PORT = 65535
PORTS_TRIED = 1000  # Windows reserves whole hundreds of them for its virtual machines.
_WINDOWS_FORBIDS = 10013
_FORBIDDEN = (errno.EACCES, _WINDOWS_FORBIDS)


class PortTakenError(PizzaNightError):
    """Another port might do."""


def resolve(host: str) -> str:
    """The address that `--host` stands for; IPv4 if there is a choice."""
    try:
        return str(ip_address(host))
    except ValueError:
        pass
    try:
        found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise PizzaNightError(f"--host {host!r} is neither an address nor a known name") from error
    return str(min(found, key=lambda entry: entry[0] != socket.AF_INET)[4][0])


def listen(address: str, port: int) -> socket.socket:
    everywhere, six = ip_address(address).is_unspecified, ":" in address
    try:
        if everywhere and port:
            # Windows and macOS would let us share the port with a program on loopback, which
            # would then get the browser that we open.
            socket.create_server(("127.0.0.1", port)).close()
        # This sets SO_REUSEADDR, for a quick restart, except on Windows, where it would steal a port in use.
        listener = socket.create_server(
            (address, port),
            family=socket.AF_INET6 if six else socket.AF_INET,
            dualstack_ipv6=six and everywhere and socket.has_dualstack_ipv6(),
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortTakenError(f"port {port} is in use; choose another, or leave out --port") from error
        if error.errno in _FORBIDDEN:
            raise PortTakenError(f"the system does not let you use port {port}; choose another") from error
        if error.errno == errno.EADDRNOTAVAIL:
            raise PizzaNightError(f"--host {address} is not an address of this computer") from error
        raise PizzaNightError(f"cannot listen on {address}: {error.strerror}") from error
    # Connections inherit it. Without uvloop nothing else sets it, and a card could wait for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def listen_from(address: str, first: int) -> socket.socket:
    """On the first free port from `first` up."""
    ports = range(first, min(first + PORTS_TRIED, HIGHEST_PORT + 1))
    for port in ports:
        try:
            return listen(address, port)
        except PortTakenError:
            continue
    raise PizzaNightError(f"ports {first} to {ports[-1]} are all in use; choose one with --port")

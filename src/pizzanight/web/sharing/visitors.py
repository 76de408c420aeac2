"""Tells a tunnel's visitors from the person at the server's own computer. Both come from 127.0.0.1."""

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

_THROUGH_TUNNEL = "pizzanight.through_tunnel"
_OWN_NAMES = ("localhost", "127.0.0.1", "::1")
_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-")


class TunnelVisitors:
    """Marks whatever arrives at the tunnel's listener, and gives it the visitor's own address and scheme."""

    def __init__(self, app: ASGIApp, address: tuple[str, int]) -> None:
        self._app = app
        self._address = address

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("server") == self._address:
            headers = Headers(scope=scope)
            # Cloudflare writes the first itself, and adds to the end of the second.
            visitor = headers.get("cf-connecting-ip") or headers.get("x-forwarded-for", "").split(",")[-1]
            scheme = "http" if headers.get("x-forwarded-proto") == "http" else "https"
            scope["client"] = (visitor.strip(), 0)
            scope["scheme"] = scheme if scope["type"] == "http" else scheme.replace("http", "ws")
            scope[_THROUGH_TUNNEL] = True
        await self._app(scope, receive, send)


def through_tunnel(connection: HTTPConnection) -> bool:
    return _THROUGH_TUNNEL in connection.scope


def at_own_computer(connection: HTTPConnection) -> bool:
    if through_tunnel(connection) or not connection.client:
        return False
    if any(name.startswith(_PROXY_HEADERS) for name in connection.headers):
        return False
    own = (*_OWN_NAMES, _plain(connection.scope["server"][0]))
    # Another site can point its name at this computer, so the name that was asked for counts too.
    return _plain(connection.client.host) in own and connection.url.hostname in own


def _plain(address: str) -> str:
    """A listener for both IPv4 and IPv6 writes the one as the other."""
    return address.removeprefix("::ffff:")

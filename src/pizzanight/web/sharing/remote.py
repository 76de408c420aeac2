"""Sharing on a server that is already running, for a second `pizzanight serve`."""

import time
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from urllib.parse import urlsplit

import msgspec

from pizzanight.errors import PizzaNightError
from pizzanight.web.sharing.tunnel import Status


def status_at(url: str) -> Status | None:
    """`None` if that server does not share."""
    return _ask(url, "GET")


def share_at(url: str) -> Status:
    """Press its button, and wait for the outcome."""
    status = _ask(url, "POST")
    while status and status.state == "starting":
        time.sleep(0.2)
        status = status_at(url)
    if status is None:
        raise PizzaNightError(f"the server at {url} cannot share; stop it, and start again with --share")
    return status


def _ask(url: str, method: str) -> Status | None:
    try:
        with closing(HTTPConnection(urlsplit(url).netloc, timeout=5)) as server:
            server.request(method, "/sharing", headers={"Origin": url})
            return msgspec.json.decode(server.getresponse().read(), type=Status)
    except (OSError, HTTPException, msgspec.DecodeError):
        return None

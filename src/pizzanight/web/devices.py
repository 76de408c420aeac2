"""A browser is known by a secret token in a cookie. Only the token's hash goes any further."""

import hashlib
import re
import secrets

from starlette.requests import HTTPConnection
from starlette.responses import Response

COOKIE = "pizzanight"
COOKIE_SECONDS = 400 * 24 * 3600
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")


def sent_token(connection: HTTPConnection) -> str | None:
    token = connection.cookies.get(COOKIE, "")
    return token if _TOKEN.fullmatch(token) else None


def new_token() -> str:
    return secrets.token_urlsafe(32)


def token_for(connection: HTTPConnection) -> str:
    return sent_token(connection) or new_token()


def device_of(token: str) -> str:
    # The token is 256 random bits, so a fast hash with no salt is enough.
    return hashlib.sha256(token.encode()).hexdigest()


def sent_device(connection: HTTPConnection) -> str | None:
    token = sent_token(connection)
    return device_of(token) if token else None


def remember(response: Response, token: str, connection: HTTPConnection) -> Response:
    secure = connection.url.scheme == "https"
    response.set_cookie(COOKIE, token, max_age=COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
    return response

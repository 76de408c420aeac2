"""A table's or a class's link as a QR code. Neither route says whether there is one with that code."""

from functools import lru_cache
from urllib.parse import quote

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from pizzanight.messages import msg
from pizzanight.table.codes import read_code
from pizzanight.web.invitations import Invitation, Place, invitation, qr_svg
from pizzanight.web.limits import address_of
from pizzanight.web.routes.answers import require_our_page
from pizzanight.web.site import site_of

LONGEST_LINK = 300


async def qr_code(place: Place, request: Request) -> Response:
    return Response(_remembered_qr_of(_invitation_to(place, request).link), media_type="image/svg+xml")


async def private_link(place: Place, before_key: str, request: Request) -> Response:
    """The key comes in a body and goes out in a fragment, so that no proxy's log holds it."""
    require_our_page(request, msg("Links are made from Pizza Night's own pages."))
    invited = _invitation_to(place, request).lasting()
    link = f"{invited.link}{before_key}{quote(await request.body())}"
    return JSONResponse({"link": link, "reach": invited.reach, "qr": _qr_of(link).decode()})


def _invitation_to(place: Place, request: Request) -> Invitation:
    code = read_code(request.path_params["code"])
    if code is None:
        raise HTTPException(404)
    site_of(request).limiter.allow_command(address_of(request))  # A QR code takes milliseconds to draw.
    return invitation(request, code, place)


def _qr_of(link: str) -> bytes:
    if len(link) > LONGEST_LINK:
        raise HTTPException(400, msg("That address is too long for a QR code."))
    return qr_svg(link)


_remembered_qr_of = lru_cache(maxsize=256)(_qr_of)
"""Never for a private link, whose key would then stay in memory."""

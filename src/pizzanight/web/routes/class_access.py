"""Whose class a request is for, and whether it comes from the teacher."""

from starlette.exceptions import HTTPException
from starlette.requests import Request

from pizzanight.classroom.roll import Roll
from pizzanight.messages import msg
from pizzanight.web import devices
from pizzanight.web.entrance import known_code
from pizzanight.web.site import site_of


async def roll_of(request: Request) -> Roll:
    typed = request.path_params["code"]
    known = await known_code(request, typed) == typed
    roll = await site_of(request).registry.store.roll(typed) if known else None
    if roll is None:
        raise HTTPException(404, msg("There's no class with that code."))
    return roll


async def teachers_roll(request: Request) -> Roll:
    roll = await roll_of(request)
    if devices.sent_device(request) not in roll.teachers:
        raise HTTPException(403, msg("Only the teacher can see that."))
    return roll

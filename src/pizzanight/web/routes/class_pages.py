"""A class's three pages (the pupil's, the teacher's and the projector's), and the way to a new class."""

from functools import partial

from starlette.requests import Request
from starlette.responses import JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from pizzanight.classroom.classroom import class_name
from pizzanight.classroom.name_lists import read_names
from pizzanight.classroom.roll import MOST_PUPILS
from pizzanight.classroom.storage import CLASSES_KEPT_DAYS
from pizzanight.errors import PizzaNightError
from pizzanight.messages import as_sentence, msg
from pizzanight.web import devices
from pizzanight.web.entrance import allow_new_code, known_code
from pizzanight.web.invitations import invitation
from pizzanight.web.languages import language_of
from pizzanight.web.rendering import page
from pizzanight.web.routes.answers import require_our_page
from pizzanight.web.routes.class_access import teachers_roll
from pizzanight.web.routes.links import private_link, qr_code
from pizzanight.web.routes.pages import no_such_table
from pizzanight.web.routes.reading import read_in_turn
from pizzanight.web.site import site_of

_FROM_OUR_PAGE = msg("Classes are run from Pizza Night's own pages.")


async def start_page(request: Request) -> Response:
    device = devices.sent_device(request)
    classes = await site_of(request).registry.store.classes_of(device) if device else {}
    return page(request, "class/start.html", classes=classes, kept_days=CLASSES_KEPT_DAYS)


async def new_class(request: Request) -> Response:
    require_our_page(request, _FROM_OUR_PAGE)
    await allow_new_code(request)
    async with request.form(max_files=0, max_fields=10) as form:
        name = class_name(str(form.get("name", "")))
    token = devices.token_for(request)
    code = await site_of(request).registry.create_class(name, devices.device_of(token))
    return devices.remember(RedirectResponse(f"/c/{code}/teacher", 303), token, request)


async def class_page(template: str, path: str, request: Request) -> Response:
    """A page holds nothing of its class but the code. Its socket is told what its device may know."""
    typed = request.path_params["code"]
    code = await known_code(request, typed)
    if code is None:
        return no_such_table(request, typed)
    query = f"?{request.url.query}" if request.url.query else ""
    if not await site_of(request).registry.is_class(code):
        return RedirectResponse(f"/t/{code}{query}", 303)
    if code != typed:
        return RedirectResponse(f"/c/{code}{path}{query}", 303)
    invited = invitation(request, code, "c")
    response = page(request, template, code=code, invitation=invited, most_pupils=MOST_PUPILS)
    return response if path == "/screen" else devices.remember(response, devices.token_for(request), request)


async def names_in_list(request: Request) -> Response:
    """The teacher checks them before any is added, so no class is changed here."""
    require_our_page(request, _FROM_OUR_PAGE)
    await teachers_roll(request)
    try:
        saved = await request.body()
        names = await read_in_turn(
            request, len(saved), partial(read_names, saved, request.query_params.get("file"))
        )
    except PizzaNightError as error:
        return JSONResponse({"problem": language_of(request).text(as_sentence(error.message))})
    return JSONResponse({"names": names})


ROUTES = [
    Route("/class", start_page),
    Route("/class", new_class, methods=["POST"]),
    Route("/c/{code}", partial(class_page, "class/pupil.html", "")),
    Route("/c/{code}/teacher", partial(class_page, "class/teacher.html", "/teacher")),
    Route("/c/{code}/screen", partial(class_page, "class/projector.html", "/screen")),
    Route("/c/{code}/qr.svg", partial(qr_code, "c")),
    Route("/c/{code}/teacher-link", partial(private_link, "c", "/teacher#key="), methods=["POST"]),
    Route("/c/{code}/read-list", names_in_list, methods=["POST"]),
]

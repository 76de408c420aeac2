"""The home page, and the way from it to a table."""

from contextlib import suppress
from functools import partial

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, RedirectResponse, Response
from starlette.routing import Route

from pizzanight import art, house_rules
from pizzanight.errors import PizzaNightError, RulesError
from pizzanight.messages import msg
from pizzanight.table.codes import LONGEST_TYPED
from pizzanight.table.commands import RefusedError
from pizzanight.table.setup import BOTS_FOR_PLAY_NOW, Setup
from pizzanight.table.storage import StoreError
from pizzanight.web import devices
from pizzanight.web.entrance import allow_new_code, known_code
from pizzanight.web.invitations import invitation
from pizzanight.web.languages import language_of, remember_language
from pizzanight.web.open_tables import open_tables
from pizzanight.web.rendering import page
from pizzanight.web.routes.answers import attachment, game_named, require_our_page, status_of
from pizzanight.web.routes.links import private_link, qr_code
from pizzanight.web.routes.rules_files import FILE_LIMIT, problem_with, read_rules, rules_sent
from pizzanight.web.site import lab_for, site_of
from pizzanight.web.uploads import TooLargeError

FOR_A_DAY = {"Cache-Control": "max-age=86400"}


def no_such_table(request: Request, typed: str) -> Response:
    problem = msg("There's no table with that code. Check the letters, and try again.")
    return page(
        request, "home.html", 404, typed_code=typed[:LONGEST_TYPED], problem=problem, lab=False, tables=[]
    )


async def home(request: Request) -> Response:
    tables = []
    with suppress(StoreError):  # The rules and the print files need no store.
        tables = [table for table in await open_tables(request) if table.fresh]
    return page(request, "home.html", typed_code="", problem=None, lab=lab_for(request), tables=tables)


async def new_table(request: Request) -> Response:
    """With a `level`, it is a rung of the ladder: as few of that bot as will do, and the page deals.

    With a `bot` for each other seat, it is the table that the Lab tested.
    """
    site = site_of(request)
    require_our_page(request, msg("Tables are made from Pizza Night's own pages."))
    await allow_new_code(request)
    token = devices.token_for(request)
    try:
        async with request.form(max_files=1) as form:
            game, name = game_named(form.get("game")), form.get("name")
            level = str(form["level"]) if form.get("level") else None
            bots = game.players[0] - 1 if level else BOTS_FOR_PLAY_NOW if form.get("with") == "bots" else 0
            rules = await rules_sent(request, form.get("rules"), game)
            seated = [str(bot) for bot in form.getlist("bot")]
        name = name if isinstance(name, str) else ""
        if seated:
            setup = Setup.opened_by(devices.device_of(token), name, game, 0, rules, language_of(request))
            code = await _open_with(request, setup, seated)
            return devices.remember(RedirectResponse(f"/t/{code}", 303), token, request)
    except (TooLargeError, RulesError, RefusedError) as error:
        raise HTTPException(status_of(error), problem_with(error)) from None
    if rules and bots:
        try:
            rules.check_playable(1 + bots)
        except RulesError:
            bots = game.players[0] - 1  # A small deck still gets a table that can start.
    code = await site.registry.create(
        game, devices.device_of(token), name, bots, rules, language_of(request), level
    )
    place = f"/t/{code}#deal" if level else f"/t/{code}"
    return devices.remember(RedirectResponse(place, 303), token, request)


async def _open_with(request: Request, setup: Setup, bots: list[str]) -> str:
    for bot in bots:
        setup.add_tested_bot(bot)
    setup.rules.check_playable(len(setup.seats))
    setup.hints = True
    return await site_of(request).registry.add(setup)


async def join(request: Request) -> Response:
    typed = request.query_params.get("code", "")
    code = await known_code(request, typed)
    if code is None:
        return no_such_table(request, typed)
    place = f"/t/{code}"
    if roll := await site_of(request).registry.store.roll(code):
        teaching = devices.sent_device(request) in roll.teachers or "/teacher" in typed
        place = f"/c/{code}/teacher" if teaching else f"/c/{code}"
    response = RedirectResponse(place, 303)
    remember_language(response, request)
    return response


async def table_page(request: Request) -> Response:
    typed = request.path_params["code"]
    code = await known_code(request, typed)
    if code is None:
        return no_such_table(request, typed)
    stray = request.path_params.get("stray", "")  # A chat app takes a full stop for part of the link.
    if any(map(str.isalnum, stray)):
        raise HTTPException(404)
    big_screen = bool(stray) or request.url.path.endswith("/screen")
    place = "c" if await site_of(request).registry.is_class(code) else "t"
    if code != typed or stray or place == "c":
        query = f"?{request.url.query}" if request.url.query else ""
        return RedirectResponse(f"/{place}/{code}{'/screen' if big_screen else ''}{query}", 303)
    link, lab = invitation(request, code), lab_for(request)
    response = page(
        request,
        "table.html",
        code=code,
        invitation=link,
        big_screen=big_screen,
        lab=lab,
        file_limit=FILE_LIMIT,
    )
    return response if big_screen else devices.remember(response, devices.token_for(request), request)


async def _setup_of(request: Request) -> Setup:
    code = await known_code(request, request.path_params["code"])
    setup = await site_of(request).registry.store.setup(code) if code else None
    if setup is None:
        raise HTTPException(404, msg("There's no table with that code."))
    return setup


async def settings_in_file(request: Request) -> Response:
    """The lobby asks what a file says, as it would not fit in a message. No table is changed here."""
    require_our_page(request, msg("House rules are brought from the table's own page."))
    game = (await _setup_of(request)).game
    try:
        rules = await read_rules(request, game, await request.body(), request.query_params.get("file"))
    except PizzaNightError as error:
        return JSONResponse({"problem": language_of(request).text(problem_with(error))})
    return JSONResponse({"settings": rules.settings()})


async def rules_file(request: Request) -> Response:
    setup = await _setup_of(request)
    text = house_rules.to_toml(setup.game, setup.rules)
    return attachment(text, f"{setup.game_id}-rules.toml", "application/toml; charset=utf-8")


async def font(request: Request) -> Response:
    return FileResponse(art.font_file(), media_type="font/ttf", headers=FOR_A_DAY)


async def picture(name: str, request: Request) -> Response:
    return Response(art.picture(name), media_type="image/svg+xml", headers=FOR_A_DAY)


ROUTES = [
    Route("/", home),
    Route("/tables", new_table, methods=["POST"]),
    Route("/join", join),
    Route("/t/{code}", table_page),
    Route("/t/{code}/screen", table_page),
    Route("/t/{code}/screen{stray}", table_page),
    Route("/t/{code}/qr.svg", partial(qr_code, "t")),
    Route("/t/{code}/seat-link", partial(private_link, "t", "#seat="), methods=["POST"]),
    Route("/t/{code}/rules.toml", rules_file),
    Route("/t/{code}/read-rules", settings_in_file, methods=["POST"]),
    Route("/fredoka-one.ttf", font),
    Route("/icon.svg", partial(picture, "logo")),
    Route("/favicon.ico", partial(picture, "logo")),
    *(Route(f"/{name}.svg", partial(picture, name)) for name in art.AS_IMAGES),
]

"""The Lab page. The link to its findings holds the experiment, so no server has to remember one."""

from functools import partial
from importlib.resources import files
from urllib.parse import parse_qsl, urlsplit

import msgspec
from markupsafe import Markup
from starlette.datastructures import FormData, UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from pizzanight import house_rules
from pizzanight.errors import PizzaNightError, RulesError
from pizzanight.games import GAMES
from pizzanight.games.contract import Game
from pizzanight.games.values import GameRules
from pizzanight.messages import as_sentence, msg
from pizzanight.web.jobs import kinds
from pizzanight.web.jobs.experiments import PLAYING_SECONDS, REPLAYING_SECONDS, Assignment, Findings
from pizzanight.web.limits import address_of
from pizzanight.web.origins import is_ours, visitors_origin
from pizzanight.web.rendering import english_page
from pizzanight.web.routes import lab_form, lab_links
from pizzanight.web.routes.answers import game_named, require_our_page, status_of
from pizzanight.web.routes.lab_form import Experiment, Typed
from pizzanight.web.routes.rules_files import FILE_LIMIT, problem_with, rules_sent, was_sent
from pizzanight.web.sharing.visitors import through_tunnel
from pizzanight.web.site import lab_for, site_of


async def lab_page(request: Request) -> Response:
    require_lab(request)
    game = _game(request)
    return _page(request, game, lab_form.blank(game))


async def run_experiment(request: Request) -> Response:
    """Our own form asks to be sent on to the link, so that Back and a reload have nothing to send again."""
    require_lab(request)
    game = _game(request)
    require_our_page(request, msg("Experiments are started from Pizza Night's own Lab page."))
    typed = lab_form.blank(game)
    try:
        async with request.form(max_files=1, max_fields=100) as form:
            typed = lab_form.kept(game, _texts(form))
            to_link = form.get("then") == "link"
            brought = await _brought(request, game, form.get("file"), typed)
    except PizzaNightError as error:
        advice = " To use the fields above instead, empty the box." if typed["pasted"].strip() else ""
        return _page(request, game, typed, status_of(error), file_problem=problem_with(error) + advice)
    if brought:
        # A file's rules move into the fields at once, so it can never override a later change to them.
        typed = lab_form.showing(game, brought, typed)
    try:
        site_of(request).limiter.allow_command(address_of(request))
        experiment = lab_form.read(game, typed, brought)
        link = await _play(request, game, lab_form.showing(game, experiment.rules, typed), experiment)
    except PizzaNightError as error:
        return _page(request, game, typed, status_of(error), problem=as_sentence(error.message))
    return RedirectResponse(link, 303) if to_link else _findings(request, game, typed, experiment, link)


async def findings_page(request: Request) -> Response:
    """Anyone may be sent here, a crawler too, so only a visitor who comes from our own page makes it play."""
    require_lab(request)
    game, query = _game(request), request.query_params
    typed = lab_links.form_in(game, query)
    try:
        site_of(request).limiter.allow_command(address_of(request))
        lab_links.check_version(query)
        experiment = lab_form.read(game, typed)
        typed = lab_form.showing(game, experiment.rules, typed)
        played = lab_links.played_in(query, experiment.games)
        link = lab_links.link_to(game, typed, played)
        if link not in site_of(request).findings:
            if not _sent_by_our_page(request):
                query_fields = parse_qsl(urlsplit(link).query, keep_blank_values=True)
                return _page(
                    request,
                    game,
                    typed,
                    waiting=experiment,
                    query=query_fields,
                    playing_seconds=_seconds(played),
                )
            link = await _play(request, game, typed, experiment, played)
    except PizzaNightError as error:
        return _page(request, game, typed, status_of(error), problem=as_sentence(error.message))
    return _findings(request, game, typed, experiment, link)


async def findings_style(request: Request) -> Response:
    return Response((files("pizzanight.lab") / "templates/findings.css").read_bytes(), media_type="text/css")


def require_lab(request: Request) -> None:
    if through_tunnel(request):
        raise HTTPException(404, msg("The Lab isn't open to guests far away."))
    if not lab_for(request):
        raise HTTPException(
            404, msg("The Lab is switched off on this server. Its host can open it with --lab.")
        )


def _game(request: Request) -> Game:
    return game_named(request.query_params.get("game", next(iter(GAMES))))


def _texts(form: FormData) -> Typed:
    return {key: ",".join(text for text in form.getlist(key) if isinstance(text, str)) for key in form}


async def _brought(
    request: Request, game: Game, file: UploadFile | str | None, typed: Typed
) -> GameRules | None:
    if was_sent(file) and was_sent(typed["pasted"]):
        raise RulesError("you chose a file and also pasted rules, and the Lab takes only one")
    players = next((count for count in game.players if str(count) == typed["players"]), None)
    return await rules_sent(request, file if was_sent(file) else typed["pasted"], game, players)


def _sent_by_our_page(request: Request) -> bool:
    """A browser keeps the Referer over a redirect, a reload and Back. No other site can set it to ours."""
    came_from = "/".join(request.headers.get("referer", "").split("/")[:3])
    return came_from.startswith("http") and is_ours(came_from, request)


async def _play(
    request: Request, game: Game, typed: Typed, experiment: Experiment, stop_after: int | None = None
) -> str:
    """Gives the link under which the findings are now kept."""
    site = site_of(request)
    variants = {label: rules.settings() for label, rules in experiment.variants.items()}
    job = Assignment(
        game.id,
        variants,
        experiment.swept,
        experiment.bots,
        experiment.games,
        _seconds(stop_after),
        stop_after,
    )
    claim_turn = partial(site.limiter.experiments.claim, address_of(request))
    answer = await site.runner.run(request, kinds.EXPERIMENT, msgspec.json.encode(job), claim_turn)
    findings = msgspec.json.decode(answer, type=Findings)
    link = lab_links.link_to(game, typed, findings.played)
    site.findings.keep(link, findings.html)
    return link


def _seconds(stop_after: int | None) -> int:
    return REPLAYING_SECONDS if stop_after else PLAYING_SECONDS


def _findings(request: Request, game: Game, typed: Typed, experiment: Experiment, link: str) -> Response:
    offered = list(experiment.variants.items())[0 if experiment.swept else -1 :]
    return _page(
        request,
        game,
        lab_form.showing(game, experiment.rules, typed),
        findings=Markup(site_of(request).findings[link]),
        link=link,
        origin=visitors_origin(request),
        rule_files={label: house_rules.to_toml(game, rules) for label, rules in offered},
        rivals=experiment.bots[1:],
    )


def _page(request: Request, game: Game, typed: Typed, status: int = 200, **outcome: object) -> Response:
    page = english_page(
        request,
        "lab.html",
        status,
        game=game,
        typed=typed,
        standard=lab_form.entries(game, game.rules()),
        fields=lab_form.fields_of(game),
        bots=lab_form.quick_bots(game),
        bots_in_words=lab_form.quick_bots_in_words(game),
        dial=lab_form.quick_dial(game),
        sweeps=[
            (key, f"Several values: {label[0].lower()}{label[1:]}")
            for key, label in lab_form.sweepable(game).items()
        ],
        player_counts=[(count, count) for count in game.players],
        game_counts=[(count, f"{count:,}") for count in lab_form.GAMES_ON_OFFER],
        most_values=lab_form.MOST_VALUES,
        examples=lab_form.examples(game.id),
        file_limit=FILE_LIMIT,
        **{
            "problem": None,
            "file_problem": None,
            "findings": None,
            "waiting": None,
            "playing_seconds": PLAYING_SECONDS,
        }
        | outcome,
    )
    if request.url.path == lab_links.PATH:
        page.headers["X-Robots-Tag"] = "noindex, nofollow"
    return page


ROUTES = [
    Route("/lab", lab_page),
    Route("/lab", run_experiment, methods=["POST"]),
    Route(lab_links.PATH, findings_page),
    Route("/lab/findings.css", findings_style),
]

"""Puts the routes together over one store."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from random import Random

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Mount

from pizzanight.errors import PizzaNightError
from pizzanight.messages import Message, msg
from pizzanight.table.clock import Clock
from pizzanight.table.storage import StoreError
from pizzanight.web.headers import StandardHeaders
from pizzanight.web.jobs.runner import Runner
from pizzanight.web.limits import Limiter, LimitError, Limits
from pizzanight.web.monitoring import Metrics
from pizzanight.web.registry import SiteStore, TableRegistry
from pizzanight.web.rendering import page
from pizzanight.web.routes import (
    catalogues,
    class_pages,
    class_reports,
    game_pages,
    history,
    lab,
    lab_study,
    operations,
    pages,
    practice_hands,
    printing,
    puzzles,
    replay,
    sharing,
    sockets,
)
from pizzanight.web.routes.answers import cannot_save, status_of
from pizzanight.web.sharing.tunnel import Tunnel
from pizzanight.web.sharing.visitors import TunnelVisitors
from pizzanight.web.site import Addresses, Site, site_of
from pizzanight.web.static_files import SlimFiles
from pizzanight.web.uploads import UploadLimits


def create_app(
    store: SiteStore,
    addresses: Addresses,
    clock: Clock | None = None,
    rng: Random | None = None,
    limits: Limits | None = None,
    with_lab: bool = True,
    tunnel: Tunnel | None = None,
) -> Starlette:
    """By default time is the event loop's, and cards are shuffled by the system's secure source."""
    # Windows takes file types from its registry, where .js is often plain text: no module would load.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")

    limits = limits or Limits()

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, Site]]:
        registry = TableRegistry(store, clock or asyncio.get_running_loop(), rng)
        limiter = Limiter(limits, registry.clock)
        metrics = Metrics(tables=lambda: len(registry.tables), sockets=lambda: limiter.open_sockets)
        runner = Runner()
        try:
            async with registry.running(), tunnel or nullcontext():
                yield {"site": Site(registry, addresses, limiter, metrics, runner, with_lab, tunnel)}
        finally:
            runner.close()
            await store.close()

    middleware = [Middleware(StandardHeaders), Middleware(GZipMiddleware, compresslevel=6)]
    if tunnel:
        middleware.append(Middleware(TunnelVisitors, tunnel.address))
    middleware.append(Middleware(UploadLimits, limits))
    static = Mount("/static", SlimFiles())
    app = Starlette(
        routes=[
            *sockets.ROUTES,
            *pages.ROUTES,
            *class_pages.ROUTES,
            *class_reports.ROUTES,
            *catalogues.ROUTES,
            *operations.ROUTES,
            *game_pages.ROUTES,
            *history.ROUTES,
            *replay.ROUTES,
            *practice_hands.ROUTES,
            *puzzles.ROUTES,
            *lab.ROUTES,
            *lab_study.ROUTES,
            *printing.ROUTES,
            *sharing.ROUTES,
            static,
        ],
        middleware=middleware,
        exception_handlers={
            HTTPException: _problem_page,
            PizzaNightError: _problem_page,
            ClientDisconnect: _nobody_to_answer,
        },
        lifespan=lifespan,
    )
    app.state.limits, app.state.tunnel = limits, tunnel  # For the server, which counts connections.
    return app


async def _nobody_to_answer(request: Request, error: Exception) -> Response:
    return Response(status_code=400)


async def _problem_page(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return page(request, "problem.html", error.status_code, problem=_detail_of(error))
    assert isinstance(error, PizzaNightError)
    if isinstance(error, LimitError):
        site_of(request).metrics.refused("limit")
    if isinstance(error, StoreError):
        return page(request, "problem.html", 503, problem=cannot_save(error))
    return page(request, "problem.html", status_of(error), problem=error.message)


def _detail_of(error: HTTPException) -> str:
    """Starlette's own refusals come with a bare English phrase."""
    if isinstance(error.detail, Message):
        return error.detail
    if error.status_code == 404:
        return msg("That page isn't on the menu.")
    return msg("The server couldn't do that: {cause}", cause=error.detail)

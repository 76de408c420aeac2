"""Runs the app on uvicorn."""

import uvicorn
from starlette.types import ASGIApp

LARGEST_MESSAGE = 16 * 1024


def make_server(app: ASGIApp) -> uvicorn.Server:
    """Call its `run(sockets=[…])` with a socket that is already bound."""
    config = uvicorn.Config(
        app,
        ws="websockets-sansio",
        ws_max_size=LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # Messages are small, and a compressor for each socket is not.
        lifespan="on",
        log_level="warning",
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)

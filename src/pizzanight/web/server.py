"""Runs the app on uvicorn."""

from types import FrameType

import uvicorn
from starlette.types import ASGIApp

LARGEST_MESSAGE = 16 * 1024


class _Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        # uvicorn's own answer to a second Ctrl-C skips closing the store. Ours takes seconds at most.
        self.should_exit = True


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
    return _Server(config)

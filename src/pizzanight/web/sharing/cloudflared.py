"""What we know of `cloudflared`: how to get it, how to run it, and how to read its log."""

import asyncio
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from pizzanight.web.sharing import supervisor

PROGRAM = "cloudflared"
DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
INSTALL_COMMAND = {
    "darwin": "brew install cloudflared",
    "win32": "winget install --id Cloudflare.cloudflared",
}.get(sys.platform)

LONGEST_COMPLAINT = 300
# Its errors quote the address at which it asks for a link, which looks just like one.
_LINK = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com(?![\w.-])")
_CONNECTED = re.compile(r"Registered tunnel connection|Connection \S+ registered")
_LINE = re.compile(r"(?:\S+ (?P<level>DBG|INF|WRN|ERR|FTL) )?(?P<text>.*)")


@dataclass
class Log:
    """What the program has said so far.

    >>> log = Log()
    >>> log.read('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": EOF')
    >>> log.link, log.complaint[:30]
    (None, 'failed to request quick Tunnel')
    >>> log.read("2026-01-09T18:00:02Z INF |  https://warm-crust.trycloudflare.com  |")
    >>> log.link, log.connected
    ('https://warm-crust.trycloudflare.com', False)
    """

    link: str | None = None
    connected: bool = False
    complaint: str | None = None
    """The latest error since it last connected."""

    def read(self, line: str) -> None:
        parts = _LINE.match(line.strip())
        assert parts  # Each part is optional.
        if not self.link and (link := _LINK.search(line)):
            self.link = link[0]
        elif _CONNECTED.search(line):
            self.connected, self.complaint = True, None
        elif parts["level"] in (None, "ERR", "FTL") and parts["text"]:
            self.complaint = parts["text"][:LONGEST_COMPLAINT]


@asynccontextmanager
async def running(program: str, target: str) -> AsyncIterator[AsyncIterator[str]]:
    """Tunnel to the URL `target` until the block ends. Yields the log's lines, which end with the program."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-I", supervisor.__file__),
        # An update would restart the program, with another link.
        *(program, "tunnel", "--no-autoupdate", "--url", target),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        start_new_session=True,  # Ctrl-C is for the server, which then stops things in order.
    )
    assert process.stdin
    assert process.stdout
    try:
        yield (line.decode(errors="replace") async for line in process.stdout)
    finally:
        process.stdin.close()
        await process.wait()

"""The least that "Eyes on me" could cost: a bare websockets server sends each screen the same bytes.

It has no games, builds nothing and stores nothing. `baseline` runs this file as that server.
"""

import asyncio
import json
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from random import Random

from classroom_eyes import NEVER, Screens, Waits, spell
from classroom_page import Page, until
from crash_party import Door
from harness import run
from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

SPELL_SECONDS = 2.0

Script = list[list[list[str]]]
"""By class and screen, the messages of one press. The view is the last."""


def baseline(classes: Sequence[Screens], spells: int, seed: int) -> Waits:
    """The same presses, timed by the same code, with what these screens were last sent."""
    script = [[screen.hushed_by for screen in screens if screen.hushed_by] for screens in classes]
    if not all(script):
        return Waits()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, __file__], text=True, **pipes) as server:
        try:
            print(json.dumps(script), file=server.stdin, flush=True)
            return run(_press(Door(int(server.stdout.readline())), script, spells, Random(seed)))
        finally:
            server.kill()


async def _press(door: Door, script: Script, spells: int, rng: Random) -> Waits:
    classes = [[Page(door, str(c), str(s), "") for s in range(len(sent))] for c, sent in enumerate(script)]
    pages, waits = [page for screens in classes for page in screens], Waits()
    async with asyncio.TaskGroup() as tasks:
        staying = [tasks.create_task(page.stay()) for page in pages]
        await until(lambda: all(page.view for page in pages), NEVER)
        for _ in range(spells):
            await spell(classes, SPELL_SECONDS, rng, waits)
        for task in staying:
            task.cancel()
    return waits


async def _serve(script: Script) -> None:
    sockets: list[dict[int, ServerConnection]] = [{} for _ in script]
    lifted = [[sent[-1].replace('"eyes_on_me":true', '"eyes_on_me":false') for sent in c] for c in script]

    async def attend(socket: ServerConnection) -> None:
        path, _, query = socket.request.path.partition("?")
        code, place = int(path.split("/")[2]), int(query)
        sockets[code][place] = socket
        with suppress(ConnectionClosed):
            await socket.send(lifted[code][place])
            async for text in socket:
                on = json.loads(text)["on"]
                for screen, line in sockets[code].items():
                    for message in script[code][screen] if on else [lifted[code][screen]]:
                        broadcast([line], message)  # Unlike `send`, it writes without waiting.

    async with serve(attend, "127.0.0.1", 0, compression=None, ping_interval=None, backlog=2048) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await asyncio.to_thread(sys.stdin.read)  # So it ends with the benchmark, however that ends.


if __name__ == "__main__":
    run(_serve(json.loads(sys.stdin.readline())))

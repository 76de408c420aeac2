"""A stand-in for `cloudflared`. It writes the real program's log, and opens no connection at all."""

import json
import os
import signal
import sys
import time
from pathlib import Path

import psutil

HOST = "warm-crust-extra-olives-please.trycloudflare.com"
LINK = f"https://{HOST}"
LONGEST_LIFE_SECONDS = 120

_GREETING = "INF Requesting new quick Tunnel on trycloudflare.com..."
_BANNER = ["INF |  Your quick Tunnel has been created! Visit it at:  |", f"INF |  {LINK}  |"]
LOGS = {
    "works": [_GREETING, *_BANNER, "INF Registered tunnel connection connIndex=0 protocol=quic"],
    "offline": [_GREETING, 'ERR failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"'],
    "hangs": [_GREETING],
    "blocked": [_GREETING, *_BANNER, "ERR Failed to dial a quic connection"],
}


class StandIn:
    def __init__(self, folder):
        folder.mkdir()
        self.program = folder / "cloudflared"
        self._runs = folder / "runs.jsonl"
        self._runs.touch()
        self.environment = {**os.environ, "PATH": str(folder)}
        """For a server's process, which then cannot find the real program."""

    def install(self, behaviour="works", wrapped=False):
        """If `wrapped`, the program on PATH stays between the server and the one that does the work."""
        command = f'"{sys.executable}" -I "{__file__}" "{self._runs}" {behaviour}'
        self.program.write_text(f'#!/bin/sh\n{"" if wrapped else "exec"} {command} "$@"\nexit\n')
        self.program.chmod(0o755)

    @property
    def runs(self):
        return [json.loads(line) for line in self._runs.read_text().splitlines()]

    @property
    def target(self):
        """The URL that the latest run was told to pass its visitors to."""
        arguments = self.runs[-1]["arguments"]
        return arguments[arguments.index("--url") + 1]

    def running(self):
        try:
            return psutil.Process(self.runs[-1]["pid"]).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    def crash(self):
        os.kill(self.runs[-1]["pid"], signal.SIGKILL)


def _pretend(runs, behaviour, *arguments):
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # The real one lingers while guests are connected.
    with Path(runs).open("a") as file:
        print(json.dumps({"pid": os.getpid(), "arguments": arguments}), file=file)
    for line in LOGS[behaviour]:
        print("2026-01-09T18:00:00Z", line, file=sys.stderr, flush=True)
    if behaviour == "offline":
        sys.exit(1)
    time.sleep(LONGEST_LIFE_SECONDS)


if __name__ == "__main__":
    _pretend(*sys.argv[1:])

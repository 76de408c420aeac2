"""The real `pizzanight` command, as a process of its own on loopback."""

import re
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import psutil

from tests.support.live import wait_until

COMMAND = (sys.executable, "-m", "pizzanight")
_OWN_LINK = re.compile(r"On this computer: +(http://\S+:(\d+))\s")


def run(*arguments, command=COMMAND, **options):
    """A command that ends by itself."""
    return subprocess.run(
        [*command, *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=60,
        **options,
    )


def workers(server=None):
    """The slow jobs' processes under a server's process id, or under this one."""
    found = []
    for child in psutil.Process(server).children():
        try:
            found += [child] if "pizzanight.web.jobs.worker" in child.cmdline() else []
        except psutil.NoSuchProcess:
            continue
    return found


def serve_arguments(folder, port=0, browser=False):
    """`port=None` leaves the port to the server."""
    return [
        *("--host", "127.0.0.1", "--data", str(folder)),
        *(() if port is None else ("--port", str(port))),
        *(() if browser else ("--no-browser",)),
    ]


class ServerProcess:
    """Starts at once, and is stopped at the end of a `with` block. `options` go to `Popen`."""

    def __init__(self, folder, *flags, port=0, browser=False, command=COMMAND, **options):
        self._scratch = tempfile.TemporaryDirectory()
        self._log = Path(self._scratch.name, "output")  # A file, as a pipe that nobody reads fills up.
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                [*command, *serve_arguments(folder, port, browser), *flags],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **options,
            )
        self.url = self.port = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self.stop()
        finally:
            self._scratch.cleanup()

    @property
    def output(self):
        """All that it has printed so far, errors included."""
        return self._log.read_text(encoding="utf-8", errors="replace")

    def wait_until_ready(self):
        wait_until(lambda: _OWN_LINK.search(self.output) or self.process.poll() is not None, 60)
        link = _OWN_LINK.search(self.output)
        assert link, f"the server did not start:\n{self.output}"
        self.url, self.port = link[1], int(link[2])
        httpx.get(f"{self.url}/healthz", timeout=30, trust_env=False).raise_for_status()

    def stop(self, how=signal.SIGTERM):
        """Returns the exit status."""
        self.process.send_signal(how)
        try:
            return self.process.wait(20)
        finally:
            self.kill()

    def kill(self):
        """As in a power cut: it gets no chance to tidy up."""
        self.process.kill()
        self.process.wait()


@contextmanager
def server_process(folder, *flags, **options):
    """Yields a `ServerProcess` that answers at its `url`."""
    with ServerProcess(folder, *flags, **options) as server:
        server.wait_until_ready()
        yield server

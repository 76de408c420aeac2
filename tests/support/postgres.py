"""A real PostgreSQL of our own, in a temporary folder and on loopback. No system cluster is touched."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import pytest


def missing(program):
    """Skips the test, or fails it where every test must run. A benchmark stops with the same words."""
    reason = f"{program} is not installed"
    if "PYTEST_CURRENT_TEST" not in os.environ:
        raise SystemExit(reason)
    if os.environ.get("CI") == "true":
        pytest.fail(reason)
    pytest.skip(reason)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def _programs():
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    initdb = max(debian, key=lambda path: float(path.parts[-3]), default=None) or shutil.which("initdb")
    return Path(initdb).resolve().parent if initdb else missing("PostgreSQL")


def _owner():
    """Options for `subprocess`, as PostgreSQL refuses to run as root."""
    if os.name != "posix" or os.geteuid():
        return {}
    import pwd

    users = {user.pw_name: user for user in pwd.getpwall()}
    user = users.get("postgres") or users["nobody"]
    return {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}


class Postgres:
    def __init__(self, folder):
        self._programs, self._owner, self._folder = _programs(), _owner(), folder
        self._data, self._log = folder / "data", folder / "log"
        self._numbers = count(1)
        self.port = free_port()
        if self._owner:
            os.chown(folder, self._owner["user"], self._owner["group"])
        cluster = ("--username=pizzanight", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        self._run("initdb", "-D", self._data, *cluster)
        with (self._data / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\n")
            settings.write("unix_socket_directories = ''\n")

    @property
    def pid(self):
        """None while it is stopped."""
        file = self._data / "postmaster.pid"
        return int(file.read_text().splitlines()[0]) if file.exists() else None

    def new_database(self):
        """Returns the URL of an empty database."""
        name = f"night{next(self._numbers)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", self.port, "-U", "pizzanight", name)
        return f"postgresql://pizzanight@127.0.0.1:{self.port}/{name}"

    def start(self):
        if not self.pid:
            self._run("pg_ctl", "start", "-D", self._data, "--wait", "--log", self._log)

    def stop(self, mode="fast"):
        """Clients are cut off. The mode "immediate" is a crash, which the next start recovers from."""
        if self.pid:
            self._run("pg_ctl", "stop", "-D", self._data, "--wait", "--mode", mode)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    def _run(self, program, *arguments):
        command = [self._programs / program, *map(str, arguments)]
        done = subprocess.run(
            command, capture_output=True, text=True, timeout=90, cwd=self._folder, **self._owner
        )
        if done.returncode:
            log = self._log.read_text()[-2000:] if self._log.exists() else ""
            raise RuntimeError(f"{program} failed:\n{done.stderr}{log}")


@contextmanager
def postgres_server():
    """Yields a running `Postgres`."""
    with tempfile.TemporaryDirectory(prefix="postgres-") as folder:
        postgres = Postgres(Path(folder))
        try:
            postgres.start()
            yield postgres
        finally:
            postgres.stop("immediate")

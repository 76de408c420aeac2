#!/usr/bin/env python3
"""Sets Pizza Night up in this folder, and starts it.

    python3 run.py              play
    python3 run.py ARGUMENTS    the same as `pizzanight ARGUMENTS`; try --help
    python3 run.py test         run the tests; further arguments go to pytest

It needs only the standard library, and keeps to syntax that Python 3.6 can read, so as to tell it why not.
"""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"Pizza Night needs Python 3.11 or newer, and this is {sys.version.split()[0]}. "
        "Get it from https://www.python.org/downloads/"
    )

PROJECT = Path(__file__).resolve().parent
PROGRAMS = "Scripts" if os.name == "nt" else "bin"
ENVIRONMENT = PROJECT / ".venv"
PYTHON = ENVIRONMENT / PROGRAMS / ("python.exe" if os.name == "nt" else "python")
OWN_UV = PROJECT / ".uv"
IF_OFFLINE = "If it is a failed download: setting up needs the internet."


def find_uv() -> str | None:
    own = os.pathsep.join(str(OWN_UV / folder) for folder in ("bin", "Scripts"))
    for uv in (shutil.which("uv", path=own), shutil.which("uv")):
        # A version manager's shim can be on PATH with nothing behind it.
        if uv and subprocess.run([uv, "--version"], capture_output=True).returncode == 0:
            return uv
    return None


def install_uv() -> str:
    """uv installs the locked versions. A computer without it gets a copy inside this folder, from pip."""
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--only-binary=:all:", "uv"]
    if find_spec("ensurepip"):
        steps = [
            [sys.executable, "-m", "venv", "--clear", str(OWN_UV)],
            [str(OWN_UV / PROGRAMS / "python"), *install],
        ]
    elif find_spec("pip"):
        steps = [[sys.executable, *install, "--upgrade", "--target", str(OWN_UV)]]
    else:
        sys.exit(
            "This Python cannot install packages: it has neither pip nor ensurepip. "
            "On Debian or Ubuntu, run `sudo apt install python3-venv`, and start again."
        )
    done = all(subprocess.call(step, stdout=sys.stderr) == 0 for step in steps)
    uv = find_uv() if done else None
    if uv is None:
        sys.exit(f"Could not install uv, for the reason above. {IF_OFFLINE}")
    return uv


def set_up(*, test_tools: bool, extra: str | None = None) -> str:
    """Returns uv's path. It removes nothing, and with everything in place it needs no network."""
    with one_at_a_time():
        return install_packages(test_tools, extra)


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """A second start waits for the first one's set-up. The system frees the lock, however a process ends."""
    with Path(__file__).open("rb") as held:
        told = False
        while not try_to_lock(held.fileno()):
            if not told:
                print("Waiting for another start of Pizza Night to finish setting up.", file=sys.stderr)
            told = True
            time.sleep(0.1)
        yield


def try_to_lock(file: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(file, 2**30, os.SEEK_SET)  # Past the end, as nobody else can read what is locked.
            msvcrt.locking(file, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        pass  # A drive that has no locks is no reason not to play.
    return True


def install_packages(test_tools: bool, extra: str | None) -> str:
    first_time = not PYTHON.exists()
    if first_time:
        print("Setting up Pizza Night. This happens only once.", file=sys.stderr)
    uv = find_uv() or install_uv()
    sync = [uv, "sync", "--quiet", "--frozen", "--inexact", "--dev" if test_tools else "--no-dev"]
    if extra:
        sync += ["--extra", extra]
    if first_time:
        sync += ["--python", sys.executable]
    settings = {name: value for name, value in os.environ.items() if name != "VIRTUAL_ENV"}
    if subprocess.call(sync, cwd=PROJECT, env={**settings, "UV_PROJECT_ENVIRONMENT": str(ENVIRONMENT)}):
        sys.exit(f"Could not install the packages, for the reason above. {IF_OFFLINE}")
    return uv


def hand_over(*arguments: str) -> None:
    """Become the environment's Python, so that signals and the exit status are its own."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Windows cannot exec. The child hears Ctrl-C itself.
    sys.exit(subprocess.call(command))


def test(arguments: list[str]) -> None:
    os.environ["UV"] = set_up(test_tools=True)
    # The tests start Python hundreds of times, and each start would compile all that it imports.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.chdir(PROJECT)
    if subprocess.call([str(PYTHON), "-m", "tests.support.chromium"]):
        sys.exit(1)
    # In their own order the slow browser tests come first, so no process is left with one at the end.
    sharing = ("--numprocesses=3", "--dist=loadfile", "--no-loadscope-reorder")
    hand_over("-m", "pytest", *sharing, "-ra", *arguments)


def play(arguments: list[str]) -> None:
    set_up(test_tools=False, extra="tune" if arguments[:1] == ["tune"] else None)
    hand_over("-P", "-m", "pizzanight", *arguments)


if __name__ == "__main__":
    try:
        if sys.argv[1:2] == ["test"]:
            test(sys.argv[2:])
        else:
            play(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)

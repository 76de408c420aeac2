"""Runs the command in its arguments until standard input closes.

The server holds the other end of that pipe, and the system closes it however the server ends. So even
a server that is killed leaves no tunnel open.
"""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress

# Asked to stop, cloudflared would wait half a minute for its guests' sockets to close.
GRACE_SECONDS = 1


def supervise(command: list[str]) -> int:
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL, start_new_session=True)

    def stop_with_the_server() -> None:
        os.read(sys.stdin.fileno(), 1)
        _end(child)
        with suppress(subprocess.TimeoutExpired):
            child.wait(GRACE_SECONDS)
        _end(child, by_force=True)

    signal.signal(signal.SIGTERM, lambda *_: _end(child, by_force=True))
    threading.Thread(target=stop_with_the_server, daemon=True).start()
    try:
        return child.wait()
    finally:
        _end(child, by_force=True)


def _end(child: subprocess.Popen[bytes], by_force: bool = False) -> None:
    """Its own children too: some installers put a wrapper on PATH, which starts the real program."""
    if sys.platform == "win32":
        if child.poll() is None:
            subprocess.run(["taskkill", "/T", "/F", "/PID", str(child.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError, PermissionError):  # macOS says the second of a group that has died.
            os.killpg(child.pid, signal.SIGKILL if by_force else signal.SIGTERM)


if __name__ == "__main__":
    try:
        sys.exit(supervise(sys.argv[1:]))
    except OSError as error:
        sys.exit(str(error))

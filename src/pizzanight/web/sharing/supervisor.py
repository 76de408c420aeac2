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
    child = subprocess.Popen(command, stdin=subprocess.DEVNULL)

    def stop_with_the_server() -> None:
        os.read(sys.stdin.fileno(), 1)
        child.terminate()
        with suppress(subprocess.TimeoutExpired):
            child.wait(GRACE_SECONDS)
        child.kill()

    signal.signal(signal.SIGTERM, lambda *_: child.kill())
    threading.Thread(target=stop_with_the_server, daemon=True).start()
    return child.wait()


if __name__ == "__main__":
    try:
        sys.exit(supervise(sys.argv[1:]))
    except OSError as error:
        sys.exit(str(error))

"""What the classes play on, always with the default limits: one server, or a whole site."""

import tempfile
from collections import Counter
from contextlib import ExitStack

from crash_party import Door
from failover_site import FLAGS, ServerProcess, Site
from harness import RAISED_LIMITS, server_process


class OneServer:
    def __init__(self, running: ExitStack) -> None:
        self._running = running
        self._folder = running.enter_context(tempfile.TemporaryDirectory())
        self.servers = [running.enter_context(server_process(self._folder))]
        self.door = Door(self.servers[0].port)

    def victim(self, codes: list[str]) -> tuple[ServerProcess, list[str]]:
        """The server to kill, and the classes that it holds."""
        return self.servers[-1], codes

    def recover(self) -> None:
        self.servers.append(self._running.enter_context(server_process(self._folder, port=self.door.port)))


class HostedSite(Site):
    def __init__(self, running: ExitStack) -> None:
        super().__init__(running, servers=3)

    def victim(self, codes: list[str]) -> tuple[ServerProcess, list[str]]:
        holders = self.holders()
        [(busiest, _)] = Counter(holders[code] for code in codes).most_common(1)
        return busiest, [code for code in codes if holders[code] is busiest]

    def recover(self) -> None:
        """The other servers take its classes."""

    def _launch(self, port: int = 0) -> ServerProcess:
        flags = [flag for flag in FLAGS if flag not in RAISED_LIMITS]
        server = ServerProcess(self._folder, "--database", self._database, *flags, port=port)
        return self._running.enter_context(server)

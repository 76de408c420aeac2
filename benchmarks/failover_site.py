"""A whole site on loopback: nginx, some servers and PostgreSQL."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from crash_party import Door
from harness import RAISED_LIMITS

from tests.support.nginx import nginx_server
from tests.support.postgres import postgres_server
from tests.support.process import ServerProcess

FLAGS = (*RAISED_LIMITS, "--trusted-proxy", "127.0.0.1", "--log-format", "json")


class Site:
    def __init__(self, running: ExitStack, servers: int) -> None:
        self._running = running
        self._folder = running.enter_context(tempfile.TemporaryDirectory())
        self.postgres = running.enter_context(postgres_server())
        self._database = self.postgres.new_database()
        self.servers = [self._launch() for _ in range(servers)]
        for server in self.servers:
            server.wait_until_ready()
        self.nginx = running.enter_context(nginx_server([server.port for server in self.servers]))
        self.door = Door(self.nginx.port, self.nginx.tls)

    def add_server(self) -> ServerProcess:
        self.servers.append(server := self._launch())
        server.wait_until_ready()
        self.nginx.reload([server.port for server in self.servers])
        return server

    def start_again(self, stopped: ServerProcess) -> None:
        self.servers[self.servers.index(stopped)] = server = self._launch(stopped.port)
        server.wait_until_ready()

    def holders(self) -> dict[str, ServerProcess]:
        """The server that last loaded each table, by their logs."""
        loads = [
            (entry["time"], entry["table"], server)
            for server in self.servers
            for line in server.output.splitlines()
            if line.startswith("{") and line.endswith("}")
            if (entry := json.loads(line))["message"] == "Table loaded"
        ]
        return {table: server for _, table, server in sorted(loads, key=lambda load: load[0])}

    def _launch(self, port: int = 0) -> ServerProcess:
        server = ServerProcess(self._folder, "--database", self._database, *FLAGS, port=port)
        return self._running.enter_context(server)


@contextmanager
def hosted_site(servers: int) -> Iterator[Site]:
    with ExitStack() as running:
        yield Site(running, servers)

"""A real nginx on loopback, running deploy/nginx.conf with only its addresses, ports and paths changed."""

import re
import shutil
import signal
import ssl
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import trustme

from tests.support.live import wait_until
from tests.support.postgres import free_port, missing

CONFIGURATION = Path(__file__).parents[2] / "deploy/nginx.conf"
_SERVERS = re.compile(r"(?: +server 127\.0\.0\.1:\d+(.*)\n)+")


class Nginx:
    """HTTPS is at `url`, for a client that trusts `tls`."""

    def __init__(self, folder, ports, changes):
        program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin") or missing("nginx")
        self._folder, self._changes = folder, changes
        folder.chmod(0o755)  # Under root, its workers are another user.
        self.port, self.plain_port = free_port(), free_port()
        self.url = f"https://127.0.0.1:{self.port}"
        authority = trustme.CA()
        certificate = authority.issue_cert("127.0.0.1")
        certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
        certificate.private_key_pem.write_to_path(folder / "privkey.pem")
        self.tls = ssl.create_default_context(cadata=authority.cert_pem.bytes().decode())
        self._configure(ports)
        files = ("-c", folder / "nginx.conf", "-e", folder / "error.log")
        self.process = subprocess.Popen([program, *files, "-g", "daemon off;"], stdin=subprocess.DEVNULL)

    def wait_until_ready(self):
        wait_until(lambda: self.process.poll() is not None or self._workers(), 30)
        assert self.process.poll() is None, (self._folder / "error.log").read_text()

    def reload(self, ports):
        """Returns once new connections go to these servers. Open sockets stay as they are."""
        old = self._workers()
        self._configure(ports)
        self.process.send_signal(signal.SIGHUP)
        wait_until(lambda: (workers := self._workers()) and not workers & old, 30)

    def stop(self):
        self.process.terminate()
        self.process.wait(20)

    def _workers(self):
        """Those that take new connections."""
        workers = set()
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                if " ".join(child.cmdline()).strip() == "nginx: worker process":
                    workers.add(child.pid)
        return workers

    def _configure(self, ports):
        text = CONFIGURATION.read_text()
        for theirs, ours in {
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            **dict.fromkeys((" /run/", " /var/log/nginx/", " /etc/pizzanight/tls/"), f" {self._folder}/"),
            **self._changes,
        }.items():
            assert theirs in text, f"{CONFIGURATION.name} no longer has {theirs!r}"
            text = text.replace(theirs, ours)
        assert all(place.startswith("127.0.0.1:") for place in re.findall(r"\blisten +(\S+)", text))
        text, lists = _SERVERS.subn(lambda m: "".join(f"server 127.0.0.1:{p}{m[1]}\n" for p in ports), text)
        assert lists == 1
        (self._folder / "nginx.conf").write_text(text)


@contextmanager
def nginx_server(ports, changes=None):
    """Yields an `Nginx` before the servers at these loopback ports. `changes` replace text in its file."""
    with tempfile.TemporaryDirectory(prefix="nginx-") as folder:
        nginx = Nginx(Path(folder), ports, changes or {})
        try:
            nginx.wait_until_ready()
            yield nginx
        finally:
            nginx.stop()

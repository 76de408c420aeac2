"""`--share`, with a stand-in for cloudflared."""

import os
import signal

import httpx
import pytest

from tests.support.cloudflared import LINK, StandIn
from tests.support.live import wait_until
from tests.support.process import run, serve_arguments, server_process

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-in is a POSIX script")


@pytest.fixture
def cloudflared(tmp_path):
    return StandIn(tmp_path / "programs")


@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_it_prints_the_link_and_its_code_and_ends_with_the_server(tmp_path, cloudflared, ending):
    cloudflared.install()
    environment = {**cloudflared.environment, "PYTHONIOENCODING": "utf-8"}
    with server_process(tmp_path, "--share", env=environment) as server:
        wait_until(lambda: "until you stop sharing" in server.output)
        greeting = server.output
        assert "█" in greeting.partition(LINK)[2]
        assert cloudflared.running()
        status = server.stop(signal.Signals[ending])
        if ending == "SIGKILL":
            wait_until(lambda: not cloudflared.running())
        else:
            assert (status, cloudflared.running(), server.output) == (0, False, greeting)


def test_without_cloudflared_the_game_opens_and_a_second_start_shares_it_later(tmp_path, cloudflared):
    def second_start(*flags):
        return run(*serve_arguments(tmp_path), *flags, env=cloudflared.environment)

    with server_process(tmp_path, "--share", env=cloudflared.environment) as server:
        wait_until(lambda: "Sharing needs cloudflared" in server.output)
        refused = second_start("--share")
        [line] = refused.stderr.splitlines()
        assert refused.returncode == 1
        assert "Sharing needs cloudflared" in line
        cloudflared.install()
        for flags in (["--share"], []):
            second = second_start(*flags)
            assert (second.returncode, LINK in second.stdout) == (0, True)
        assert len(cloudflared.runs) == 1
        cloudflared.crash()
        wait_until(lambda: "has stopped working" in server.output)


def test_a_hosted_server_does_not_share(tmp_path, cloudflared):
    cloudflared.install()
    hosted, environment = ("--trusted-proxy", "127.0.0.1"), cloudflared.environment
    assert "cannot go with" in run(*serve_arguments(tmp_path), "--share", *hosted, env=environment).stderr
    with server_process(tmp_path, *hosted, env=environment) as server:
        assert httpx.post(f"{server.url}/sharing", headers={"Origin": server.url}).status_code == 403
        assert "cannot share" in run(*serve_arguments(tmp_path), "--share", env=environment).stderr
    assert cloudflared.runs == []

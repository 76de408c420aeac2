import json
import os
import signal
import subprocess

import psutil
import pytest

from tests.support.live import wait_until
from tests.support.process import COMMAND, run

TWO = ("all-or-nothing", "--bots", "classic,easy")


def test_simulate_prints_json_or_a_summary():
    results = json.loads(run("simulate", *TWO, "--games", 9, "--set", "hands=open", "--json").stdout)
    assert (results["games"], results["unfinished"], results["rules"]["hands"]) == (9, 0, "open")
    assert [bot["name"] for bot in results["bots"]] == ["classic", "easy"]
    summary = run("simulate", *TWO, "--games", 9, "--set", "hands=open").stdout
    assert "Hands are open." in summary
    assert f"{results['bots'][0]['win_rate']:.1%}" in summary


def test_compare_takes_a_file_or_a_sweep(tmp_path):
    (tmp_path / "mine.toml").write_text('name = "[bold]Mine"\nslices = 6\n')
    summary = run("compare", *TWO, "--games", 40, "--against", tmp_path / "mine.toml").stdout
    assert "* A real difference from Standard" in summary
    assert "[bold]Mine: A pizza has 6 slices." in summary
    swept = json.loads(run("compare", *TWO, "--games", 4, "--sweep", "hand_size=2..3,5", "--json").stdout)
    assert [variant["results"]["rules"]["hand_size"] for variant in swept["variants"]] == [2, 3, 5]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("simulate", "slice", "--bots", "easy,medum"), "did you mean 'medium'"),
        (("simulate", "slice", "--bots", "easy"), "2 to 8 players, not 1"),
        (("simulate", *TWO, "--report", "nowhere/report.html"), "no folder nowhere"),
        (("simulate", *TWO, "--scheduler", "carrier-pigeon://127.0.0.1"), "no Dask scheduler"),
        (("compare", *TWO), "nothing to compare"),
        (("compare", *TWO, "--sweep", "points=1..999"), "2 to 12 different values"),
    ],
)
def test_bad_input_gets_one_line(arguments, cause):
    done = run(*arguments)
    assert done.returncode
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) == 1


def test_ctrl_c_prints_what_is_done_and_leaves_no_worker():
    command = [*COMMAND, "simulate", *TWO, "--games", "10000000", "--jobs", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes) as lab:
        try:
            wait_until(lambda: len(psutil.Process(lab.pid).children()) > 2, 60)
            os.killpg(lab.pid, signal.SIGINT)
            output, errors = lab.communicate(timeout=60)  # Ends only once every worker has let go.
        finally:
            lab.kill()
    results = json.loads(output)
    assert (lab.returncode, errors, results["stopped"]) == (130, "", "interrupted")
    assert results["games"] > 0


def test_without_bots_named_two_of_the_usual_one_play():
    results = json.loads(run("simulate", "all-or-nothing", "--games", 2, "--json").stdout)
    assert [bot["name"] for bot in results["bots"]] == ["classic", "classic"]

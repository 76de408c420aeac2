"""What every command has in common."""

import os
import subprocess
from importlib.metadata import version

import pytest

from tests.support.process import COMMAND, run, serve_arguments


def test_version():
    assert run("--version").stdout == f"pizzanight {version('pizzanight')}\n"


def test_help_lists_the_commands():
    finished = run("--help")
    assert finished.returncode == 0
    assert "serve" in finished.stdout
    assert "replay" in finished.stdout


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--port", "many"], "--port"),
        (["--port", "70000"], "65535"),
        (["--port"], "--port"),
        (["--prot", "1"], "--prot"),
        (["--host", "a..b"], "a..b"),
        (["--public-url", "pizza.example"], "http://"),
    ],
)
def test_a_bad_flag_gets_one_line(tmp_path, flags, cause):
    finished = run(*serve_arguments(tmp_path), *flags)
    [line] = finished.stderr.splitlines()
    assert (finished.returncode != 0, finished.stdout) == (True, "")
    assert cause in line


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["bake"], "bake"), (["replay"], "Missing"), (["replay", "no\nsuch.jsonl"], "such.jsonl")],
)
def test_a_bad_command_gets_one_line(arguments, cause):
    finished = run(*arguments)
    [line] = finished.stderr.splitlines()
    assert finished.returncode != 0
    assert cause in line


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe differently")
@pytest.mark.parametrize("flag", ["--version", "--help"])
def test_a_closed_pipe_is_quiet(flag):
    reading, writing = os.pipe()
    os.close(reading)
    finished = subprocess.run([*COMMAND, flag], stdout=writing, stderr=subprocess.PIPE, timeout=60)
    os.close(writing)
    assert finished.stderr == b""


def test_replay_imports_nothing_heavy():
    finished = run("replay", "missing.jsonl", env={**os.environ, "PYTHONPROFILEIMPORTTIME": "1"})
    imported = {line.rpartition("|")[2].strip() for line in finished.stderr.splitlines()}
    assert "pizzanight.records" in imported
    assert not imported & {"asyncio", "jinja2", "numpy", "pydantic", "rich", "segno", "starlette", "uvicorn"}


@pytest.mark.parametrize(
    "command",
    [
        ("design", "slice", "--output"),
        ("print", "slice", "--output"),
        ("simulate", "slice", "--report"),
        ("compare", "slice", "--against", "pizzas=1", "--report"),
    ],
)
def test_no_command_writes_over_a_file_of_another_kind(tmp_path, command):
    record = tmp_path / "game.jsonl"
    record.write_text("last Friday")
    done = run(*command, str(record))
    assert (done.returncode, record.read_text()) == (1, "last Friday")
    assert "exists, and is not a" in done.stderr

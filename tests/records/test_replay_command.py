"""`pizzanight replay`, run as a user runs it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

PLAYTHROUGHS = Path(__file__).with_name("playthroughs")
TWO_ROUNDS, ONE_PIZZA = PLAYTHROUGHS / "two-rounds.jsonl", PLAYTHROUGHS / "one-pizza.jsonl"


def replay(*arguments, given=None, console="utf-8", flags=()):
    done = subprocess.run(
        [sys.executable, *flags, "-m", "pizzanight", "replay", *map(str, arguments)],
        input=given,
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": console},
        timeout=60,
    )
    return done.returncode, done.stdout.decode(console).splitlines(), done.stderr.decode(console).splitlines()


def positions(*arguments):
    code, out, errors = replay(*arguments)
    assert (code, errors) == (0, [])
    return [json.loads(line) for line in out]


@pytest.mark.parametrize("record", sorted(PLAYTHROUGHS.glob("*.jsonl")), ids=lambda path: path.stem)
def test_a_playthrough_is_told_in_words(record):
    assert replay(record) == (0, record.with_suffix(".txt").read_text(encoding="utf-8").splitlines(), [])


def test_steps_prints_a_position_for_each_event_and_json_the_last():
    steps = positions(TWO_ROUNDS, "--steps")
    assert [step["count"] for step in steps] == [0, 3, 3, 8, 10, 8, 12, 0, 1, 4, 4, 10, 17, 24]
    assert positions(TWO_ROUNDS, "--json") == steps[-1:]
    assert (steps[-1]["scores"], steps[-1]["winners"], steps[-1]["over"]) == ([0, 18], [1], True)


@pytest.mark.parametrize(("record", "bot"), [(TWO_ROUNDS, "random"), (ONE_PIZZA, "expert")])
def test_a_hint_is_a_legal_move_wherever_one_seat_is_to_move_and_never_varies(record, bot):
    steps = positions(record, "--steps", "--hint", bot)
    assert steps == positions(record, "--steps", "--hint", bot)
    assert {"hint" in step for step in steps} == {True, False}
    for step in steps:
        if step["legal"] and all("seat" in move for move in step["legal"]):
            assert step["hint"] in step["legal"]
        else:
            assert "hint" not in step


def test_hints_are_told_in_words_too():
    assert "  Hint: Classic would add black 4 for Bo." in replay(TWO_ROUNDS, "--hint", "classic")[1]


def test_an_unfinished_record_is_read_from_standard_input():
    start = "\r\n".join(TWO_ROUNDS.read_text().splitlines()[:3]).encode("utf-16")
    code, out, _ = replay("-", given=start)
    assert (code, out[-2:]) == (0, ["The record ends before the game does.", "Points: Ada 0, Bo 0."])


def test_an_illegal_event_exits_with_its_line_and_the_reason():
    record = TWO_ROUNDS.read_bytes().replace(b'"seat":1,"card":"house"', b'"seat":0,"card":"house"')
    assert replay("-", "--json", given=record) == (
        1,
        [],
        ["pizzanight: line 4: it is seat 1's turn, not seat 0's"],
    )


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["nowhere.jsonl"], "there is no file 'nowhere.jsonl'"),
        (
            [TWO_ROUNDS, "--hint", "clasic"],
            "there is no All or Nothing bot 'clasic'; did you mean 'classic'?",
        ),
    ],
)
def test_a_mistake_is_named_in_one_line(arguments, reason):
    assert replay(*arguments) == (1, [], [f"pizzanight: {reason}"])


def test_json_and_steps_exclude_each_other():
    assert replay(TWO_ROUNDS, "--json", "--steps")[:2] == (2, [])


def test_names_neither_drive_the_terminal_nor_outrun_its_encoding():
    record = TWO_ROUNDS.read_bytes().replace(b'"Ada"', json.dumps("Zoë李\x1b[2J\n\x9b\u202e").encode())
    code, out, _ = replay("-", given=record, console="cp1252")
    assert code == 0
    assert r"Zoë\u674e\x1b[2J\n\x9b\u202e plays red 2: 10 - 2 = 8." in out
    assert r"Points: Zoë李\x1b[2J\n\x9b\u202e 0, Bo 18." in replay("-", given=record)[1]


def test_the_server_is_not_imported():
    code, _, log = replay(TWO_ROUNDS, flags=["-X", "importtime"])
    imported = {line.split("|")[-1].strip() for line in log}
    assert code == 0
    assert "pizzanight.records" in imported
    assert not imported & {"starlette", "uvicorn", "jinja2", "rich", "sqlite3", "pizzanight.table"}

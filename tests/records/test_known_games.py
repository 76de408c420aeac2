"""Games played on other engines, from the folder that PIZZANIGHT_RECORDS names."""

import json
import os
from pathlib import Path

import msgspec
import pytest

from pizzanight.games.all_or_nothing.bots import classic_moves
from pizzanight.records import Replay
from pizzanight.textfiles import read_file

FOLDER = os.environ.get("PIZZANIGHT_RECORDS")
ANSWERS = sorted(Path(FOLDER).glob("*/*.expected.jsonl")) if FOLDER else []

pytestmark = pytest.mark.skipif(not FOLDER, reason="PIZZANIGHT_RECORDS is not set")


def name_of(answers):
    return f"{answers.parent.name}/{answers.name.split('.')[0]}"


def positions(answers):
    replay = Replay(read_file(answers.with_name(answers.name.replace(".expected", ""))).split("\n"))
    for _, line in zip(replay, read_file(answers).splitlines(), strict=True):
        yield replay, json.loads(line)


def in_any_order(moves):
    return sorted(json.dumps(move, sort_keys=True) for move in moves)


def comparable(position, keys):
    figures = {key: position[key] for key in keys} | {"legal": in_any_order(position["legal"])}
    if "hands" in figures:
        figures["hands"] = [sorted(hand) for hand in figures["hands"]]
    return figures


def test_the_folder_has_games_of_both_kinds():
    assert {answers.parent.name for answers in ANSWERS} == {"all-or-nothing", "slice"}


@pytest.mark.parametrize("answers", ANSWERS, ids=name_of)
def test_every_position_matches(answers):
    for line, (replay, expected) in enumerate(positions(answers), 2):
        keys = expected.keys() - {"classic"}
        assert comparable(replay.position(), keys) == comparable(expected, keys), f"after line {line}"


@pytest.mark.parametrize("answers", [a for a in ANSWERS if a.parent.name == "all-or-nothing"], ids=name_of)
def test_classic_moves_as_the_designers_computer_player_does(answers):
    for replay, expected in positions(answers):
        hint, state = replay.position(replay.game.level("classic")).get("hint"), replay.state
        if not expected["legal"]:
            assert hint is None
            continue
        assert hint in expected["classic"]
        for move in classic_moves(state.view(state.turn), state.legal):
            assert msgspec.to_builtins(move) in expected["classic"]

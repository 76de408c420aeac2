"""examples/train_agent.py, run as its reader would, and the bot that it saves."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random
from runpy import run_path

import numpy as np
import pytest

from pizzanight.games.all_or_nothing import GAME
from tests.support.bot_games import HOUSE_RULES

EXAMPLE = Path(__file__).parents[2] / "examples" / "train_agent.py"


def python(folder, *arguments):
    return subprocess.run([sys.executable, *arguments], cwd=folder, capture_output=True, text=True)


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    folder = tmp_path_factory.mktemp("agent")
    trained = python(folder, EXAMPLE, "--steps", "1000")
    assert "--bots trained_agent.py:Agent,classic" in trained.stdout, trained.stderr
    return folder / "trained_agent.py"


def test_a_short_training_beats_random_in_real_games(bot):
    command = "-m pizzanight simulate all-or-nothing --games 100 --jobs 1 --json --bots"
    played = python(bot.parent.parent, *command.split(), f"{bot}:Agent,random")
    assert json.loads(played.stdout)["bots"][0]["low"] > 0.7


@pytest.mark.parametrize("settings", [*HOUSE_RULES, {"points": None, "carry_over": True, "tip": 2}])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_it_plays_legally_at_any_table(bot, players, settings):
    rng, state = Random(0), GAME.start(players, GAME.rules.read(settings))
    agent = run_path(bot)["Agent"](rng)
    for _ in range(60):
        if state.legal:
            move = agent.choose(state.view(state.turn), state.legal)
            assert move in state.legal
            state.play(move)
        elif not state.over:
            state.play(state.chance(rng))


def test_weights_of_another_version_are_refused(bot, tmp_path):
    (tmp_path / "old.py").write_bytes(bot.read_bytes())
    np.savez(tmp_path / "old.npz", version=0)
    with pytest.raises(ValueError, match="of version 0"):
        run_path(tmp_path / "old.py")["Agent"](Random(0))


def test_it_writes_over_no_other_file(tmp_path):
    (tmp_path / "mine.py").write_text("my work")
    refused = python(tmp_path, EXAMPLE, "--steps", "1", "--output", "mine.py")
    assert "is in the way" in refused.stderr
    assert (tmp_path / "mine.py").read_text() == "my work"

"""Each entrant has its own imports."""

import json
import sys
from pathlib import Path
from random import Random

import pytest

from pizzanight.games import find_game
from pizzanight.lab import running
from pizzanight.lab.entrants import BotError, read_entrants
from pizzanight.lab.experiments import simulate
from pizzanight.lab.faults import Transcript
from tests.support.process import run

GAME = find_game("all-or-nothing")
PLAN = """from dataclasses import dataclass
OWNER = {owner!r}
calls = []
@dataclass
class Note:
  owner: "str" = OWNER
"""
BOT = """import importlib, os, pickle, sys
{top}
class Bot:
  def choose(self, view, legal):
    {inside}
    assert found == {owner!r}, found
    return legal[0]
class Other(Bot): pass
"""
WAYS = {
    "at the top": ("import plan", "found = plan.OWNER"),
    "in choose": ("", "import plan; found = plan.OWNER"),
    "from": ("from plan import OWNER", "found = OWNER"),
    "through a helper": ("import middle", "found = middle.owner()"),
    "a package": ("from kit import deep", "found = deep.OWNER"),
    "a package with no init": ("import lib.inner", "found = lib.inner.OWNER"),
    "relative": ("from . import plan", "found = plan.OWNER"),
    "import_module": ("", "found = importlib.import_module('plan').OWNER"),
    "its own path": (
        "sys.path.insert(0, os.path.dirname(__file__) + '/lib')",
        "from inner import OWNER as found",
    ),
    "pickled": ("import plan", "found = pickle.loads(pickle.dumps((plan.Note(), Bot())))[0].owner"),
}


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def student(owner, top, inside):
    plan = PLAN.format(owner=owner)
    files = {
        "bot.py": BOT.format(owner=owner, top=top, inside=inside),
        "plan.py": plan,
        "middle.py": "def owner():\n  import plan\n  return plan.OWNER",
        "kit/__init__.py": "",
        "kit/deep.py": "from .plan import OWNER",
        "kit/plan.py": plan,
        "lib/inner.py": plan,
    }
    for name, text in files.items():
        Path(owner, name).parent.mkdir(parents=True, exist_ok=True)
        Path(owner, name).write_text(text)
    return f"{owner}/bot.py:Bot"


def play(bots, games=2, jobs=1, **how):
    return simulate(GAME, GAME.rules(), bots, entrants=read_entrants(bots), games=games, jobs=jobs, **how)


@pytest.mark.parametrize("way", WAYS)
def test_each_gets_its_own_helper_and_leaves_nothing_behind(way):
    path = sys.path[:]
    assert play([student(owner, *WAYS[way]) for owner in ("ann", "bo")]).games == 2
    assert sys.path == path
    assert not {"plan", "middle", "kit", "kit.deep", "lib", "inner"} & set(sys.modules)


def test_so_it_does_on_workers_and_on_a_cluster(monkeypatch, cluster):
    bots = [student("ann", *WAYS["at the top"]), student("bo", *WAYS["in choose"])]
    monkeypatch.setattr(running, "BATCH_SECONDS", 1e-4)
    monkeypatch.setattr(running, "WORTH_SHARING_SECONDS", 0)
    assert play(bots, 12, jobs=2) == play(bots, 12, scheduler=cluster.scheduler_address)


@pytest.mark.parametrize("rival", ["ann/bot.py:Other", "ann/copy.py:Bot"])
def test_entrants_in_one_folder_share_no_state(rival):
    bot = student(
        "ann", "import plan", "plan.calls.append(type(self)); found = len({*plan.calls}) == 1 and 'ann'"
    )
    Path("ann/copy.py").write_text(Path("ann/bot.py").read_text())
    assert play([bot, rival]).games == 2


def test_the_current_folder_neither_hides_a_helper_nor_lends_a_rivals():
    for owner in ("ann", "bo"):
        student(owner, *WAYS["at the top"])
    command = ("simulate", GAME.id, "--bots", "bot.py:Bot,../bo/bot.py:Bot", "--games", 2, "--json")
    assert json.loads(run(*command, cwd="ann").stdout)["games"] == 2
    Path("bo/plan.py").unlink()
    assert "No module named 'plan'" in run(*command, cwd="ann").stderr


def test_so_it_is_in_a_comparison_and_in_a_hint():
    for owner in ("ann", "bo"):
        student(owner, *WAYS["in choose"])
    bots = ("--bots", "bot.py:Bot,../bo/bot.py:Bot")
    compared = run("compare", GAME.id, *bots, "--set", "points=3", "--games", 2, cwd="ann")
    assert compared.returncode == 0, compared.stderr
    transcript = Transcript(GAME, GAME.rules(), ["a", "b"], [], GAME.start(2))
    transcript.play(transcript.state.chance(Random(0)))
    hinted = run("replay", "-", "--hint", "../bo/bot.py:Bot", input=transcript.record(), cwd="ann")
    assert "Hint: ../bo/bot.py:Bot would" in hinted.stdout


def test_a_folder_that_lacks_a_helper_does_not_see_anothers():
    bots = [student(owner, *WAYS["at the top"]) for owner in ("ann", "bo")]
    Path("bo/plan.py").unlink()
    with pytest.raises(BotError, match=r"bo/bot\.py.*No module named 'plan'"):
        read_entrants(bots)


def test_what_is_installed_is_shared_and_no_helper_hides_it():
    bot = student("ann", "import numpy, colorsys, pizzanight", "self.seen = numpy, colorsys; found = 'ann'")
    for name in ("numpy", "colorsys", "pizzanight"):
        Path(f"ann/{name}.py").write_text("raise SystemExit")
    state = GAME.start(2)
    state.play(state.chance(Random(0)))
    guest = read_entrants([bot])[bot].level(GAME).make(Random(0))
    guest.choose(state.view(state.to_move()), state.legal)
    assert guest._bot.seen == (sys.modules["numpy"], sys.modules["colorsys"])

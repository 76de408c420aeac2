import json
import re
import shlex
from pathlib import Path
from random import Random

import pytest

from pizzanight.cli.summaries import items
from pizzanight.errors import PizzaNightError
from pizzanight.games import find_game
from pizzanight.lab import running
from pizzanight.lab.entrants import read_entrants
from pizzanight.lab.experiments import simulate
from pizzanight.lab.faults import FaultError, rerun
from pizzanight.records import Replay
from tests.support.process import run

MANUAL = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
BOT = "bot.py:Bot"
FIRST = "class Bot:\n  def choose(self, view, legal):\n    return legal[0]\n"
DICE = "import random\nclass Bot:\n  def choose(self, view, legal):\n    return random.choice(legal)\n"
UNLUCKY = """import random
class Bot:
  asked = 0
  def choose(self, view, legal):
    self.asked += 1
    if self.asked > 5 and random.random() < 0.1:
      raise ValueError(f"{view.count} {sorted(view.hand)} {random.random()}")
    return random.choice(legal)
"""


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def enter(source, name=BOT):
    Path("bot.py").write_text(source, encoding="utf-8")
    return read_entrants([name])


def play(source, game_id="all-or-nothing", games=6, jobs=1):
    game, entrants = find_game(game_id), enter(source)
    Path("bot.py").unlink()  # As on a worker that never had it.
    return simulate(game, game.rules(), ["easy", BOT], entrants=entrants, games=games, jobs=jobs)


def test_the_manuals_example_runs_and_wins():
    source = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
    assert len(source.splitlines()) <= 20
    Path("mybot.py").write_text(source)
    command = re.search(r"^pizzanight (simulate .*mybot.*)", MANUAL, re.MULTILINE)[1]
    mine = json.loads(run(*command.split(), "--jobs", 1, "--json").stdout)["bots"][0]
    assert mine["name"] == "mybot.py:MyBot"
    assert mine["low"] > 0.5


@pytest.mark.parametrize(("heading", "game_id"), [("All or Nothing", "all-or-nothing"), ("Slice", "slice")])
def test_views_have_the_fields_that_the_manual_names(heading, game_id):
    section = MANUAL.split(f"### {heading}\n")[1].split("\n#")[0]
    cells = " ".join(re.findall(r"^\| (.*?) \|", section, re.MULTILINE)[1:])
    fields = set(re.findall(r"`(\w+)", cells))
    assert len(fields) > 10
    assert fields <= set(dir(find_game(game_id).start(2).view(0)))


def test_prints_stay_out_of_the_json():
    enter("print('hello')\n" + FIRST.replace("return", "print('hmm'); return"))
    done = run("compare", "slice", "--bots", f"{BOT},easy", "--set", "pizzas=1", "--games", 4, "--json")
    assert len(json.loads(done.stdout)["variants"]) == 2
    assert set(done.stderr.split()) == {"hello", "hmm"}


def test_workers_give_the_same_figures_and_send_back_faults(monkeypatch):
    alone = play(DICE, games=20)
    monkeypatch.setattr(running, "BATCH_SECONDS", 1e-4)
    monkeypatch.setattr(running, "WORTH_SHARING_SECONDS", 0)
    assert play(DICE, games=20, jobs=2) == alone
    only_in_a_worker = "import multiprocessing as m\n" + FIRST.replace(
        "[0]", "[99 * bool(m.parent_process())]"
    )
    with pytest.raises(FaultError, match="IndexError"):
        play(only_in_a_worker, games=20, jobs=2)


def test_a_bot_cannot_change_the_game_and_is_new_each_game():
    vandal = """from __future__ import annotations
from dataclasses import dataclass
from msgspec.structs import force_setattr
@dataclass
class Bot:
  round: int = 0
  def choose(self, view, legal):
    assert view.round >= self.round
    self.round, move = view.round, legal[0]
    view.rules.deck["green1"] = 0
    force_setattr(view.rules, "points", 1)
    view.hand.clear(), view.scores.clear()
    for other in legal[1:]:
      force_setattr(other, "card", "joker")
    legal.clear()
    return move
"""
    assert play(vandal) == play(FIRST)


def test_react_decides_the_slaps():
    quick = """  def react(self, view):
    return 0 if view.live in ["combo", "sauce", *view.unfinished(view.seat)] else None
"""
    assert play(FIRST + quick, "slice").bots[1].win_rate == 1
    assert play(FIRST + "  def react(self, view): pass\n", "slice").bots[1].win_rate == 0


@pytest.mark.parametrize(
    ("source", "name", "cause"),
    [
        (FIRST, "absent.py:Bot", "there is no file 'absent.py'"),
        (FIRST, "bot.py:Bott", "no class 'Bott'; did you mean 'Bot'?"),
        (FIRST + FIRST.replace("Bot", "Other"), "bot.py", "as in bot.py:Bot"),
        ("", BOT, "no class with a method choose"),
        ("class Bot: pass", BOT, "has no method choose"),
        ("\nclass Bot\n", BOT, "syntax error at line 2 of bot.py"),
        ("\n\nimport anchovies", BOT, "while loading, at line 3 of bot.py .*No module named"),
    ],
)
def test_a_file_that_cannot_be_loaded_says_why(source, name, cause):
    with pytest.raises(PizzaNightError, match=cause):
        enter(source, name)


@pytest.mark.parametrize(
    ("game_id", "source", "cause"),
    [
        ("all-or-nothing", FIRST.replace("legal[0]", "None"), "line 2 .* returned None, which is not a move"),
        ("all-or-nothing", FIRST.replace("legal[0]", "type(legal[0])(9, 'red1')"), "an illegal move"),
        ("all-or-nothing", DICE.replace("(legal)", "([])"), "in choose, at line 4 .*IndexError"),
        ("all-or-nothing", FIRST.replace("return legal[0]", "raise SystemExit"), "line 3 .*SystemExit"),
        ("all-or-nothing", FIRST + "  def __init__(self, depth): pass", "in __init__.*depth"),
        ("all-or-nothing", UNLUCKY, "line 7 .*ValueError"),
        ("slice", FIRST.replace("legal[0]", "0"), "not a move"),
        ("slice", FIRST + "  def react(self, view): return True", "line 4 .* neither a number"),
        ("slice", FIRST + "  def react(self, view): return float('nan')", "neither a number"),
    ],
)
def test_a_fault_comes_with_a_record_that_repeats_it(game_id, source, cause):
    with pytest.raises(FaultError, match=f"{BOT}.*{cause}") as first:
        play(source, game_id)
    lines = first.value.record.split("\n")
    with pytest.raises(PizzaNightError) as again:
        rerun(lines, enter(source)[BOT].level(Replay(lines).game))
    assert str(again.value) == str(first.value)


def test_the_command_saves_the_record_and_says_how_to_rerun_it():
    enter(UNLUCKY)
    Path("bot-fault-1.jsonl").write_text("mine")
    failed = run("simulate", "all-or-nothing", "--bots", f"{BOT},classic", "--json")
    assert (failed.returncode, failed.stdout, Path("bot-fault-1.jsonl").read_text()) == (1, "", "mine")
    last = json.loads(run("replay", "bot-fault-2.jsonl", "--json").stdout)
    assert f"ValueError: {last['count']} {last['hands'][last['turn']]}" in failed.stderr
    command = shlex.split(failed.stderr.split("again: pizzanight")[1])
    again = run(*command)
    assert again.returncode == 1
    assert failed.stderr.startswith(again.stderr.strip())
    enter(FIRST)
    assert f"Hint: {BOT} would" in run(*command).stdout


def test_a_file_with_one_bot_of_its_own_needs_no_class():
    Path("rival.py").write_text(FIRST.replace("Bot", "Rival"))
    source = f"from rival import Rival\n{FIRST}class Mine(Bot):\n  def __init__(self): 1 / 0\nAlias = Mine"
    with pytest.raises(PizzaNightError, match=r"bot\.py crashed in __init__"):
        enter(source, "bot.py")["bot.py"].level(find_game("slice")).make(Random(0))


def test_a_comma_in_a_path_does_not_part_a_list_of_bots():
    Path("Doe, Jo").mkdir()
    Path("Doe, Jo/bot.py").touch()
    bots = ["easy", "Doe, Jo/bot.py:Bot", "Doe, Jo/bot.py", "absent.py"]
    assert items(", ".join(bots)) == bots


@pytest.mark.parametrize("read", ["open", "__import__('numpy').loadtxt"])
def test_a_file_that_lies_beside_the_bot_is_pointed_out(read):
    Path("ann").mkdir()
    Path("ann/bot.py").write_text(f"{read}('table.txt')")
    with pytest.raises(PizzaNightError, match=r"FileNotFoundError(?!.*__file__)"):
        read_entrants(["ann/bot.py"])
    Path("ann/table.txt").touch()
    with pytest.raises(PizzaNightError, match=re.escape("Path(__file__).parent / 'table.txt'")):
        read_entrants(["ann/bot.py"])


def test_a_name_alone_never_loads_a_file():
    Path("bot.py").write_text("open('ran', 'w').close()\n" + FIRST)
    game = find_game("slice")
    with pytest.raises(PizzaNightError, match="there is no Slice bot"):
        simulate(game, game.rules(), [BOT, "easy"], jobs=1)
    assert not Path("ran").exists()


@pytest.mark.parametrize("imports", ["import random; choice = random.choice", "from random import choice"])
def test_one_seed_gives_one_result_though_another_thread_uses_random(tmp_path, imports):
    file = tmp_path / "dice.py"
    file.write_text(
        f"import sys; {imports}\n"
        "class Dice:\n"
        "  def choose(self, view, legal):\n"
        "    sys.modules['random'].seed()  # What a draw by Dask's event loop does to it.\n"
        "    return choice(legal)\n"
    )
    game, bot = find_game("all-or-nothing"), f"{file}:Dice"
    first, second = (
        simulate(game, game.rules(), [bot, "easy"], entrants=read_entrants([bot]), games=10, jobs=1)
        for _ in range(2)
    )
    assert first == second

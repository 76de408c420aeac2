import pytest

from pizzanight.games import find_game
from pizzanight.lab.entrants import read_entrants
from pizzanight.lab.experiments import simulate
from pizzanight.lab.faults import FaultError

GAME = find_game("all-or-nothing")


def test_a_cluster_that_loses_a_worker_midway_gives_the_same_figures(cluster):
    doomed = [cluster.workers[0].process.process._process]

    def kill_a_worker(played, games):
        if doomed and games / 4 < played < games:
            doomed.pop().kill()

    def figures(**how):
        return simulate(GAME, GAME.rules(), ["easy", "random"], games=600, **how)

    assert figures(scheduler=cluster.scheduler_address, progress=kill_a_worker) == figures(jobs=1)
    assert not doomed


def test_a_cluster_plays_a_bot_whose_file_it_lacks(cluster, tmp_path):
    file = tmp_path / "bots.py"
    file.write_text(
        "import random\n"
        "class Dice:\n  def choose(self, view, legal): return random.choice(legal)\n"
        "class Broken:\n  def choose(self, view, legal): return legal[99]\n"
    )
    dice, broken = f"{file}:Dice", f"{file}:Broken"
    entrants = read_entrants([dice, broken])
    file.unlink()

    def figures(bot, **how):
        return simulate(GAME, GAME.rules(), [bot, "easy"], entrants=entrants, games=20, **how)

    assert figures(dice, scheduler=cluster.scheduler_address) == figures(dice, jobs=1)
    with pytest.raises(FaultError, match=r"line 5 of bots\.py"):
        figures(broken, scheduler=cluster.scheduler_address)

import pytest
from distributed import LocalCluster

from pizzanight.games import find_game
from pizzanight.lab.experiments import simulate

GAME = find_game("all-or-nothing")


@pytest.fixture
def cluster():
    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",  # Without one, the scheduler's status pages bind every address.
        scheduler_kwargs={"dashboard": False},
        worker_dashboard_address="127.0.0.1:0",
    ) as cluster:
        yield cluster


def test_a_cluster_that_loses_a_worker_midway_gives_the_same_figures(cluster):
    doomed = [cluster.workers[0].process.process._process]

    def kill_a_worker(played, games):
        if doomed and games / 4 < played < games:
            doomed.pop().kill()

    def figures(**how):
        return simulate(GAME, GAME.rules(), ["easy", "random"], games=600, **how)

    assert figures(scheduler=cluster.scheduler_address, progress=kill_a_worker) == figures(jobs=1)
    assert not doomed

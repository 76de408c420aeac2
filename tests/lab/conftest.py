import pytest


@pytest.fixture
def cluster():
    from distributed import LocalCluster  # Slow to import, and few tests want it.

    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",  # Without one, the scheduler's status pages bind every address.
        scheduler_kwargs={"dashboard": False},
        worker_dashboard_address="127.0.0.1:0",
    ) as cluster:
        yield cluster

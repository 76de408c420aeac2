"""A few rounds of benchmarks/crash.py, and proof that its audit can fail."""

from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest

from pizzanight.games import GAMES

KILLS = 3


@pytest.fixture
def benchmarks(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")
    return import_module("crash"), import_module("crash_audit")


def test_killing_the_server_loses_and_doubles_nothing(benchmarks):
    crash, audit = benchmarks
    evening = crash.survive_kills(KILLS, seed=1, tables=4, longest_calm=3)

    assert evening.faults() == []
    assert {seen.game for seen in evening.games.values() if seen.catch_ups} == set(GAMES)
    assert len(evening.resume_seconds) >= KILLS

    # The same records, spoilt. They are checked here because the evening is too slow to have twice.
    for game in GAMES:
        seen = next(seen for seen in evening.games.values() if seen.game == game)
        record = seen.record
        for line in range(1, len(record)):
            assert "lost" in dict(audit.audit(seen, record[:line] + record[line + 1 :])), (game, line)
            assert "doubled" in dict(audit.audit(seen, record[: line + 1] + record[line:])), (game, line)
        assert "lost" in dict(audit.audit(seen, []))
        assert "nobody made" in audit.faults(replace(seen, sent=set()), record)[0]
        forgotten = replace(seen, effects=seen.effects | {(2, b"[]")})
        assert audit.faults(forgotten, record) == [
            "event 2 was seen, and the record differs",
            "event 2 was seen in two versions",
        ]

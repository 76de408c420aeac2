"""A small run of benchmarks/classroom.py, and proof that its comparison can fail."""

import asyncio
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from random import Random

import pytest


@pytest.fixture(autouse=True)
def _benchmarks(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "benchmarks")


def test_reports_equal_the_answers_sent_through_a_kill():
    benchmark, audit = import_module("classroom"), import_module("classroom_audit").audit
    lesson, errors = benchmark.survive_lesson(benchmark.Size(2, pupils=9, seconds=5, pace=0.05), seed=1)

    figures = benchmark.sum_figures(lesson)
    assert errors + figures["faults"] == []
    assert figures["sums_lost"] == figures["sums_extra"] == figures["sums_differing"] == 0
    assert figures["sockets_lost"] >= figures["screens_cut_off"] == 22

    # The same report, against answers that were not quite those. The lesson is too slow to have twice.
    group, name, missed = next(
        (group, name, one)
        for group in lesson.classes
        for name, sums in group.sums.items()
        for one in sums
        if one.slip
    )
    others = [one for one in group.sums[name] if one is not missed]

    def found_with(sums):
        verdict = audit(group.sums | {name: sums}, group.report)
        assert verdict.faults
        return verdict.lost, verdict.extra, verdict.differing > 0

    assert found_with([*others, missed, missed]) == (1, 0, False)
    assert found_with(others) == (0, 1, False)
    other_slip = "Wrong sign" if missed.slip == "Out by one" else "Out by one"
    assert found_with([*others, replace(missed, slip=other_slip)]) == (0, 0, True)
    assert found_with([*others, replace(missed, slip=None, wrong_answers=())]) == (0, 0, True)
    assert found_with([replace(one, ms=one.ms + 2) for one in group.sums[name]]) == (0, 0, True)


def _position(number, legal=()):
    seat = {"legal": legal, "view": {"count": 8}}
    place = {"match": 1, "number": number}
    return {"type": "position", **place, "seat_views": [seat], "effects": [], "chosen_for": None}


@pytest.mark.parametrize(
    ("reason", "shown", "counts"),
    [
        ("stale", "moved on", False),
        ("refused", "eyes on me", False),
        ("stale", None, True),
        ("refused", None, True),
        ("limit", "eyes on me", True),
    ],
)
def test_a_refusal_excuses_an_answer_only_if_the_page_saw_why(reason, shown, counts):
    pupil = import_module("classroom_pupil").Pupil(None, "CODE", "Ada", Random(0), pace=0)

    async def be_refused():
        await pupil.hear(_position(1, [{"type": "add", "seat": 0, "card": "black5"}]))
        while not pupil.sums:
            await asyncio.sleep(0)
        if shown == "moved on":
            await pupil.hear(_position(2))
        pupil.view = {"lesson": {"eyes_on_me": shown == "eyes on me"}}
        await pupil.hear({"type": "refused", "reason": reason, "text": "No."})

    asyncio.run(be_refused())
    assert len(pupil.sums) == len(pupil.faults) == counts

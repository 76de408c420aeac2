"""What a tournament's figures make of bots that fail. The games' outcomes are given, so none is played."""

import tempfile
from itertools import count
from pathlib import Path

import pytest

from pizzanight.cli.tournament_summary import print_tournament
from pizzanight.games import find_game
from pizzanight.lab.tournament.batches import Forfeit, Outcome, Played, transcript_of
from pizzanight.lab.tournament.report import tournament_report
from pizzanight.lab.tournament.results import results_of
from pizzanight.lab.tournament.running import Finished
from pizzanight.lab.tournament.schedule import schedule
from pizzanight.lab.tournament.terms import Competitor, Limits, Terms
from tests.support.process import run

GAME = find_game("all-or-nothing")
TERMS = Terms(GAME.id, GAME.rules(), 2, 20, 0, Limits())
CAUSES = (
    "it crashed in choose, at line 5 of a.py (`if x: y`): KeyError: {}",
    "it: choose returned {0}, which is not a move; it had to be one of [{0}]",
)


def finish(*names):
    """`torn` does not load, `crasher` always fails, and `flaky` fails on two deals. The first name wins."""
    numbers = count()

    def outcome(deal, seating):
        seated = [names[place] for place in seating]
        failing = [seat for seat, name in enumerate(seated) if name == "torn"] or [
            seat for seat, name in enumerate(seated) if "crasher" in name or (name == "flaky" and deal < 2)
        ]
        if not failing:
            return Outcome([seating.index(min(seating))])
        number = next(numbers)
        return Outcome([1 - failing[0]], [Forfeit(failing[0], CAUSES[deal == 0].format(number), f"{number}")])

    batches = [
        (batch, Played([outcome(*fixture) for fixture in batch.fixtures], {}, {}, None))
        for batch in schedule(len(names), 2, TERMS.games)
    ]
    withdrawn = {
        place: Forfeit(0, "no colon", "record") for place, name in enumerate(names) if name == "torn"
    }
    return Finished(TERMS, [Competitor(name, name) for name in names], withdrawn, batches)


def test_those_who_finish_no_game_change_nobodys_figures(tmp_path):
    alone = results_of(finish("ann", "flaky", "bo"), tmp_path)
    among = results_of(finish("crasher", "ann", "torn", "flaky", "crasher 2", "bo"), tmp_path)
    assert [(b.name, b.rating, b.low, b.high, b.win_rate) for b in among.bots[:3]] == [
        (b.name, b.rating, b.low, b.high, b.win_rate) for b in alone.bots
    ]
    assert among.cross_table() == alone.cross_table()
    assert [bot.name for bot in among.withdrawn] == ["crasher", "crasher 2", "torn"]
    for bot in among.withdrawn:
        assert (bot.forfeits, bot.win_rate) == (100, 0)
        assert bot.low <= bot.rating <= bot.high < min(each.low for each in among.played)


@pytest.mark.parametrize(
    ("names", "verdict"),
    [
        (("torn", "zed"), "Only zed of the 2 bots could play"),
        (("crasher", "flaky"), "Only flaky of the 2 bots could play"),
        (("crasher", "crasher 2"), "None of the 2 bots could play"),
    ],
)
def test_too_few_who_can_play_are_not_compared(names, verdict, tmp_path, capsys):
    results = results_of(finished := finish(*names), tmp_path)
    print_tournament(results)
    said = capsys.readouterr().out
    assert verdict in said
    assert f"{names[0]} did not play" in said
    assert verdict in tournament_report(results, finished)
    assert [bot.rating for bot in results.bots] == [1100 if bot.withdrawn else 1500 for bot in results.bots]


def test_every_forfeit_is_counted_by_its_cause_and_keeps_its_record(tmp_path):
    crasher = results_of(finish("ann", "crasher"), tmp_path).bots[1]
    assert [cause.forfeits for cause in crasher.causes] == [18, 2]
    assert len(crasher.faults) == 20
    assert {Path(fault.record) for fault in crasher.faults} == set(tmp_path.iterdir())


def test_forfeits_are_set_against_the_games_that_were_dealt(tmp_path, capsys):
    results = results_of(finished := finish("ann", "torn", "flaky"), tmp_path)
    print_tournament(results)
    assert "flaky forfeited 4 of 20 games" in capsys.readouterr().out
    assert "forfeited 4 of 20 games" in tournament_report(results, finished)


def test_records_are_kept_elsewhere_if_their_folder_cannot_be_written(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (taken := tmp_path / "bot-faults").write_text("mine")
    crasher = results_of(finish("ann", "crasher"), taken).bots[1]
    assert {Path(fault.record).read_text() for fault in crasher.faults} == set(map(str, range(20)))
    assert taken.read_text() == "mine"


def test_a_forfeits_replay_says_who_and_why(tmp_path):
    file = tmp_path / "fault.jsonl"
    file.write_text(transcript_of(TERMS, ["ann", "bo"], "deal").fault("it overslept", 1).record)
    told = run("replay", file).stdout
    assert "bo forfeits: it overslept" in told
    assert "ends before" not in told

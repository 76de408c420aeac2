import json
import os
import signal
import subprocess
import sys
from functools import partial
from math import sqrt

import pytest

from pizzanight import cli, house_rules
from pizzanight.errors import RulesError
from pizzanight.games import find_game
from pizzanight.lab.experiments import simulate
from pizzanight.lab.sums import Sums
from pizzanight.lab.tuning.candidates import Outlook, read
from pizzanight.lab.tuning.goals import Seats, read_goal
from pizzanight.lab.tuning.question import Question
from pizzanight.lab.tuning.results import Measured
from pizzanight.lab.tuning.space import Space
from pizzanight.lab.tuning.tuner import tune, verdict
from tests.support.live import wait_until
from tests.support.process import COMMAND

GAME, SLICE = find_game("all-or-nothing"), find_game("slice")
ONE_ROUND = house_rules.load(GAME, None, ["rounds=1", "slices=6"])
QUICK = ("all-or-nothing", "--bots", "easy,easy", "--set", "rounds=1", "--set", "slices=6", "--games", "64")


def goal(text, bots=("easy", "easy"), varied=()):
    return read_goal(Space(GAME, GAME.rules(), varied), text, bots, partial(str.split, sep=","))


def question(varied, *goals, start=ONE_ROUND, games=64, seed=0):
    return Question(Space(GAME, start, varied), [goal(text) for text in goals], games, seed)


@pytest.fixture
def command(monkeypatch, capsys, tmp_path):
    """The command in this process, which has Optuna loaded already. Gives its status and what it printed."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["pizzanight", "tune", "--jobs", "1", *arguments])
        with pytest.raises(SystemExit) as ended:
            cli.main()
        return ended.value.code or 0, *capsys.readouterr()

    monkeypatch.chdir(tmp_path)
    return run


@pytest.mark.parametrize(
    ("text", "key", "bound", "table"),
    [
        ("Minutes a game < 8 minutes", "minutes", 8, Seats(("easy", "easy"))),
        ("wins:easy #2≥0.56", "wins_bot_1", 0.56, Seats(("easy", "easy"))),
        ("waiting_lead>-1.5", "waiting_lead", -1.5, Seats(("easy", "easy"))),
        ("wins:patient:10>=56% with easy,patient:10", "wins_bot_1", 0.56, Seats(("easy", "patient:10"))),
        (
            "void_rounds<=15% with expert and expert and hands=open, score_table=6: 10, 12: 30",
            "void_rounds",
            0.15,
            Seats(("expert", "expert"), ("hands=open", "score_table=6: 10, 12: 30")),
        ),
    ],
)
def test_a_goal_is_read_in_any_spelling(text, key, bound, table):
    found = goal(text)
    assert (found.key, found.bound, found.table) == (key, bound, table)


def test_distance_counts_each_changed_rule_and_how_far_it_moved():
    space = Space(GAME, GAME.rules(), ["points=80,40,60", "carry_over=no,yes", "score_table.10=10..30"])
    assert space.rules((1, 1, 5)).settings() == {"points": 60, "carry_over": True, "score_table": {"10": 15}}
    assert space.distance((1, 1, 5)) == 0.75 + 1 + 0.625
    assert sorted(space.nearer_than(0.55)) == [(0, 0, 0), (0, 0, 1)]
    toppings = Space(SLICE, SLICE.rules(), ["toppings=5..7"])
    assert [len(toppings.rules((place,)).toppings) for place in range(3)] == [5, 6, 7]
    assert toppings.axes[0].distances == (0.75, 0, 0.75)


@pytest.mark.parametrize(
    ("won", "deals", "outlook"),
    [
        (4, 32, Outlook.HOPELESS),
        (16, 32, Outlook.OPEN),
        (8, 8, Outlook.OPEN),
        (30, 32, Outlook.CLEARED),
        (int(500 + sqrt(1000)), 1000, Outlook.HOPELESS),  # Two errors above a half: luck could do that.
        (545, 1000, Outlook.CLEARED),
    ],
)
def test_a_goal_is_cleared_only_by_a_margin_and_dropped_only_without_hope(won, deals, outlook):
    sums = Sums()
    for deal in range(deals):
        sums.take({"wins_bot_0": [deal < won, 1]}, {})
    sums.counts["deals"] = deals
    assert read(goal("wins_bot_0>50%", ("easy", "classic")), sums, most_deals=1000).outlook is outlook


def test_what_never_happened_in_a_few_games_is_not_held_against_a_goal_for_few():
    sums = Sums()
    for _ in range(4):
        sums.take({"void_rounds": [0, 12]}, {})
    sums.counts["deals"] = 4
    assert read(goal("void_rounds<15%"), sums, most_deals=50).outlook is Outlook.OPEN


def test_a_verdict_says_when_luck_could_turn_it():
    figures = [(7, 6, 7.9), (7, 6, 8), (9, 7, 10), (9, 8, 10), (None, None, None)]
    verdicts = [verdict(goal("minutes<8"), Measured(*figure, 100, 0)) for figure in figures]
    assert verdicts == ["met", "met within luck", "missed within luck", "missed", "not measured"]


def test_the_smallest_change_wins_and_its_figures_are_those_of_fresh_deals():
    found = tune(question(["rounds=1..6", "hand_size=3..5"], "rounds>2.5", "moves>1", seed=4), jobs=1)
    assert (found.met, found.rules) == (True, {"rounds": 3, "points": None, "slices": 6})
    assert found.search.candidates < 6 * 3
    assert (found.goals[0].tuned.value, found.goals[0].start.value) == (3, 1)
    moves = simulate(GAME, GAME.rules.read(found.rules), ["easy", "easy"], games=64, seed=4, jobs=1)
    moves = moves.measures["moves"]
    assert found.goals[1].tuned == Measured(moves.value, moves.low, moves.high, 64, 0)


def test_the_winner_is_pared_down_even_when_the_candidates_are_used_up():
    asked = question(["rounds=1..6", "hand_size=1..8", "hands=hidden,open"], "rounds>1.5")
    assert tune(asked, candidates=4, jobs=1).rules == {"rounds": 2, "points": None, "slices": 6}


def test_rules_that_cannot_be_played_or_never_end_do_not_stop_the_search():
    start = house_rules.load(GAME, None, ["points=10000", "scoring=pizza"])
    found = tune(question(["points=none,1,10000"], "moves>1", start=start), jobs=1)
    assert (found.rules["points"], found.search.unplayable, found.search.too_long) == (1, 1, 1)
    assert (found.search.games, found.goals[0].start.games) == (2 + 32, 0)
    with pytest.raises(RulesError, match="none of the 2 rule sets tried can be played"):
        tune(question(["deck.green1=0,1"], "moves>1 with rounds=none, points=none"), jobs=1)


def test_a_goal_may_name_a_measure_that_only_the_varied_rules_have():
    assert goal("tip_share<30%", varied=["tip=0..6"]).key == goal("tip_share<30% with tip=3").key
    with pytest.raises(RulesError, match="no measure 'tip_share'"):
        goal("tip_share<30%")
    with pytest.raises(RulesError, match="'patient' is not one of easy #1, easy #2: seat it with --bots"):
        goal("wins:patient>55%")


def test_the_side_experiments_can_be_goals_and_give_what_simulate_does():
    rules, bots = SLICE.rules(pizzas=1, slots=4, toppings=("olive", "basil")), ["expert", "expert"]
    space = Space(SLICE, rules, ["sauces=4,2"])
    goals = [read_goal(space, text, bots, str.split) for text in ("worth_50_ms<90%", "ladder_expert>1%")]
    found = tune(Question(space, goals, games=64), jobs=1)
    measures = simulate(SLICE, rules, bots, games=64, deep=True, jobs=1).measures
    assert found.distance == 0
    for outcome in found.goals:
        figure = measures[outcome.measure]
        assert (outcome.tuned.value, outcome.tuned.low) == (figure.value, figure.low) != (0, 0)


def test_a_measure_that_the_bots_cannot_move_meets_no_goal():
    found = tune(question(["tip=0,5"], "declined<5% with classic,classic"), jobs=1)
    assert (found.met, found.goals[0].verdict) == (False, "not measured")
    assert "seat patient" in found.goals[0].advice


def test_one_seed_gives_one_answer_on_any_workers(cluster):
    asked = question(["slices=4..12", "hand_size=2..5"], "cards_per_round<4", "moves>2 with random,easy")
    alone = tune(asked, candidates=16, jobs=1)
    assert alone.search.candidates > 8  # So Optuna's model has had its say.
    assert tune(asked, candidates=16, jobs=2) == alone
    assert tune(asked, candidates=16, scheduler=cluster.scheduler_address) == alone


def test_ctrl_c_during_the_check_keeps_the_tables_that_were_checked():
    def interrupt(doing, done, total):
        if doing == "Checking the best" and done >= 64:
            raise KeyboardInterrupt

    found = tune(question(["rounds=1,2"], "moves>1", "moves>1 with hands=open"), jobs=1, progress=interrupt)
    assert (found.stopped, found.met) == ("interrupted", False)
    assert [(each.verdict, each.tuned.games) for each in found.goals] == [("met", 64), ("not checked", 32)]


def test_the_command_writes_rules_that_load_and_takes_a_bot_from_a_file(command, tmp_path):
    (tmp_path / "mine.py").write_text("class First:\n  def choose(self, view, legal): return legal[0]\n")
    goals = ("--goal", "rounds>=2 with mine.py:First,easy")
    status, output, _ = command(*QUICK, "--vary", "rounds=1..3", *goals, "--output", "out.toml", "--json")
    found = json.loads(output)
    assert (status, found["version"], found["goals"][0]["bots"]) == (0, 1, ["mine.py:First", "easy"])
    assert house_rules.load(GAME, tmp_path / "out.toml") == house_rules.change(GAME, ONE_ROUND, ["rounds=2"])


def test_the_command_says_plainly_what_was_not_met(command, tmp_path):
    goals = ("--goal", "rounds>5", "--goal", "waiting_wins>=0 with classic,classic")
    status, output, _ = command(*QUICK, "--vary", "rounds=1..2", *goals, "--output", "out.toml")
    assert status == 3
    assert "The game ends after 2 rounds." in output
    assert "classic,classic: not measured" in output
    assert "NOT MET: 2 of 2 goals." in output
    assert "# rounds>5: missed, at 2.00" in (tmp_path / "out.toml").read_text()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (
            ("--goal", "minuets<8"),
            "did you mean 'minutes'? Choose from wins:easy #1, wins:easy #2, wins_seat_0",
        ),
        (("--goal", "minutes"), "all in quotes"),
        (("--goal", "minutes<soon"), "needs a number"),
        (("--goal", "minutes<8%"), "is no share"),
        (("--goal", "void_rounds<15"), "as 15% or as 0.15"),
        (("--goal", "minutes<8 with easy"), "2 to 4 players, not 1"),
        (("--goal", "minutes<8 with easy,exprt"), "did you mean 'expert'"),
        (("--goal", "minutes<8 with hnads=open"), "did you mean 'hands'"),
        (("--vary", "slices"), "KEY=A,B,C"),
        (("--vary", "slices=8"), "2 to 1,000 different values, such as slices="),
        (("--vary", "slices=2..9"), "4 to 24"),
        (("--vary", "Rounds to play=2..4"), "rounds is varied twice"),
        (("--output", "nowhere/out.toml"), "no folder nowhere"),
    ],
)
def test_bad_input_gets_one_line_and_no_file(command, tmp_path, arguments, cause):
    output = () if "--output" in arguments else ("--output", "out.toml")
    status, _, errors = command(*QUICK, "--vary", "rounds=1,2", "--goal", "moves>1", *output, *arguments)
    assert (status, len(errors.splitlines()), list(tmp_path.iterdir())) == (1, 1, [])
    assert cause in errors


def test_without_optuna_it_says_how_to_get_it(command, monkeypatch):
    monkeypatch.setitem(sys.modules, "optuna", None)
    status, _, errors = command(*QUICK, "--vary", "rounds=1,2", "--goal", "moves>1", "--output", "out.toml")
    assert (status, errors.count("\n")) == (1, 1)
    assert 'pip install ".[tune]"' in errors


def test_ctrl_c_writes_the_best_so_far_and_says_that_it_is_unchecked(tmp_path):
    (tmp_path / "slow.py").write_text(
        "from pathlib import Path\n"
        "class Counter:\n"
        "  games = 0\n"
        "  def __init__(self):\n"
        "    Counter.games += 1\n"
        "    if Counter.games > 20: Path('under-way').touch()\n"
        "  def choose(self, view, legal): return legal[0]\n"
    )
    # Two copies of one bot cannot both win more than half, so the search goes on.
    undecided = [f"--goal=wins_bot_{place}>50% with slow.py:Counter,slow.py:Counter" for place in (0, 1)]
    arguments = ["all-or-nothing", "--vary=points=5..40", *undecided, "--games=9000000", "--output=out.toml"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": tmp_path}
    with subprocess.Popen(
        [*COMMAND, "tune", *arguments, "--jobs=2"], text=True, start_new_session=True, **pipes
    ) as lab:
        try:
            wait_until((tmp_path / "under-way").exists, 60)
            os.killpg(lab.pid, signal.SIGINT)
            output, errors = lab.communicate(timeout=60)  # Ends only once every worker has let go.
        finally:
            lab.kill()
    assert (lab.returncode, errors) == (130, "")
    assert "NOT CHECKED on fresh deals: 2 of 2 goals." in output
    assert 5 <= house_rules.load(GAME, tmp_path / "out.toml").points <= 40

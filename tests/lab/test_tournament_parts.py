"""Finding a tournament's bots, seating them, and rating them."""

import re
from collections import Counter
from itertools import combinations
from pathlib import Path
from random import Random
from runpy import run_path

import pytest

from pizzanight.errors import PizzaNightError
from pizzanight.games import find_game
from pizzanight.lab.tournament.finding import find_competitors
from pizzanight.lab.tournament.ratings import AVERAGE, Win, rate
from pizzanight.lab.tournament.schedule import schedule

BOT = "class Bot:\n  def choose(self, view, legal): return legal[0]\n"
NEVER_RUN = "open('ran', 'w')\n"


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def find(files, *typed):
    for name, source in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(NEVER_RUN + source)
    said = []
    found = find_competitors(find_game("all-or-nothing"), typed, said.append)
    assert not Path("ran").exists()
    return {each.name: each.bot for each in found}, " ".join(said)


def test_a_folder_gives_its_bots_and_not_their_helpers():
    files = {
        "c/ann.py": "import base, inner, kit\nclass Mine(base.Bot): pass",
        "c/base.py": BOT,
        "c/bots.py": BOT,
        "c/fay.py": "import pizzanight.games.slice.bots\n" + BOT,
        "c/gil/bot.ipynb": "",
        "c/lib/inner.py": "",
        "c/kit/__init__.py": BOT,
        "c/notes.py": "",
        "c/torn.py": "import tools\nclass Bot",
        "c/tools.py": "",
        "c/bo/bot.py": "from plan import x\n" + BOT,
        "c/bo/plan.py": "class Planner:\n  def choose(self): pass",
        "c/bo/train.py": "import bot",
        "c/bo/scratch.py": "not python at all",
        "c/cy/unzipped/main.py": "from pizzanight.games.slice.bots import SlapBot as B\nclass Keen(B): pass",
        "c/di/bot.py": "class Bot:\n  def chose(self): pass",
        "c/ed/two.py": BOT + "class A(Bot): pass\nclass B(Bot): pass",
        "c/.venv/bot.py": BOT,
        "c/__MACOSX/bot.py": BOT,
    }
    found, said = find(files, "c")
    assert found == {
        "ann": "c/ann.py:Mine",
        "base": "c/base.py:Bot",
        "bots": "c/bots.py:Bot",
        "fay": "c/fay.py:Bot",
        "torn": "c/torn.py",
        "bo": "c/bo/bot.py:Bot",
        "cy": "c/cy/unzipped/main.py:Keen",
        "di": "c/di/bot.py",
        "ed:A": "c/ed/two.py:A",
        "ed:B": "c/ed/two.py:B",
    }
    assert re.findall(r"(\S+) is left out", said) == [
        "c/notes.py",
        "c/ed/two.py:Bot",
        "c/gil",
        "c/kit",
        "c/lib",
    ]


def test_no_import_takes_a_rival_out_and_no_bot_is_left_out_in_silence():
    files = {
        "c/bo.py": "import agent, model, starter, plan, torn\n" + BOT,
        "c/agent.py": BOT,
        "c/model/bot.py": "import first\n" + BOT,
        "c/model/first.py": BOT,
        "c/model/old/bot.py": BOT,
        "c/starter.py": "class Bot:\n  def choose(self, view, legal): 'Yours.'; raise NotImplementedError",
        "c/plan.py": "class Planner:\n  def choose(self): return 1",
        "c/torn.py": BOT + "(",
    }
    found, said = find(files, "c")
    assert list(found) == ["agent", "bo", "torn", "model"]
    assert re.findall(r"(\S+) is left out", said) == [
        "c/plan.py",
        "c/starter.py",
        "c/model/first.py:Bot",
        "c/model/old/bot.py:Bot",
    ]


STAND_IN = "from bot import Bot\n" + BOT.replace("Bot", "Fake")
HEIR = "from bot import Bot as Old\n" + BOT.replace("Bot", "New(Old)")


@pytest.mark.parametrize(
    ("files", "entered"),
    [
        ({"bot": BOT, "test_bot": HEIR, "bot_test": HEIR, "conftest": HEIR}, ["bot.py:Bot"]),
        ({"bot": BOT, "try_it": STAND_IN, "utils": BOT, "bot_old": BOT}, ["bot.py:Bot"]),
        ({"ann": BOT, "a_try": STAND_IN.replace("bot", "ann")}, ["ann.py:Bot"]),
        ({"bot": BOT, "better": HEIR, "try_it": STAND_IN}, ["better.py:New"]),
        ({"bot": BOT + "(", "utils": BOT}, ["bot.py"]),
        ({"bot": BOT.replace("choose", "chose"), "try_it": STAND_IN}, ["bot.py"]),
        ({"mine": "import plan\n" + BOT, "plan": BOT.replace("view, ", "")}, ["mine.py:Bot"]),
        ({"mine": BOT, "try_it": STAND_IN.replace("bot", "mine")}, ["mine.py:Bot", "try_it.py:Fake"]),
        ({"bot": BOT + BOT.replace("Bot", "Dummy")}, ["bot.py:Bot", "bot.py:Dummy"]),
    ],
)
def test_an_authors_real_bot_is_entered_and_several_entries_are_announced(files, entered):
    found, said = find({f"c/Ann/{stem}.py": source for stem, source in files.items()}, "c")
    assert list(found.values()) == [f"c/Ann/{bot}" for bot in entered]
    assert (f"c/Ann gives 2 entries: {' and '.join(entered)}." in said) == (len(entered) == 2)


def test_a_loose_test_is_left_out_and_a_loose_file_of_two_bots_is_announced():
    found, said = find({"c/test_two.py": BOT, "c/two.py": BOT + BOT.replace("Bot", "Other")}, "c")
    assert list(found) == ["two:Bot", "two:Other"]
    assert "c/test_two.py is left out" in said
    assert "c/two.py gives 2 entries" in said


def test_names_are_short_and_unique():
    files = dict.fromkeys(("x/ann/bot.py", "x/bo/bot.py", "easy.py", "solo.py"), BOT)
    found, _ = find(files, "x/ann/bot.py:Bot", "x/bo/bot.py", "easy.py", "easy", "solo.py", "solo.py")
    assert list(found) == ["ann", "bo", "easy.py:Bot", "easy", "solo #1", "solo #2"]


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("absent.py", "there is no file 'absent.py'"),
        ("two.py", "has 2 bots: name one, as in two.py:Bot"),
        ("two.py:Bott", "did you mean 'Bot'"),
        ("clasic", "did you mean 'classic'"),
        ("easy,classic", "not commas"),
        ("empty", "has no class with a method choose"),
        ("no/where", "neither a folder nor"),
    ],
)
def test_a_slip_in_the_command_is_refused(typed, cause):
    with pytest.raises(PizzaNightError, match=cause):
        find({"two.py": BOT + BOT.replace("Bot", "Other"), "empty/plan.py": ""}, typed)


@pytest.mark.parametrize(("bots", "players"), [(2, 2), (30, 2), (3, 3), (5, 4), (7, 3), (30, 4), (30, 8)])
def test_all_meet_all_on_every_deal_from_every_seat(bots, players):
    batches = schedule(bots, players, 100)
    fixtures = [fixture for batch in batches for fixture in batch.fixtures]
    met = Counter(pair for _, seating in fixtures for pair in combinations(sorted(seating), 2))
    assert len(met) == bots * (bots - 1) / 2
    assert 100 <= min(met.values()) <= max(met.values()) <= (100 if players == 2 else 2 * min(met.values()))
    on_deals = {(deal, pair) for deal, seating in fixtures for pair in combinations(sorted(seating), 2)}
    assert len(on_deals) == len(met) * len({deal for deal, _ in fixtures})
    sat = Counter((deal, bot, seat) for deal, seating in fixtures for seat, bot in enumerate(seating))
    assert all(times == sat[deal, bot, 0] for (deal, bot, _), times in sat.items())
    assert all(len({deal for deal, _ in batch.fixtures}) == len(batch.fixtures) for batch in batches)


def test_perfect_scores_and_draws_have_finite_ratings():
    for deals in (1, 50):
        best, middle, twin, worst = rate(
            4,
            [
                win
                for deal in range(deals)
                for win in (
                    *(Win(deal, 0, loser) for loser in (1, 2, 3)),
                    *(Win(deal, winner, 3) for winner in (1, 2)),
                    *(Win(deal, 1, 2, 0.5), Win(deal, 2, 1, 0.5)),
                )
            ],
        )
        assert 4000 > best.high > best.value > middle.value > worst.value > worst.low > -1000
        assert middle.value == pytest.approx(twin.value) == pytest.approx(AVERAGE, abs=0.1)


@pytest.mark.parametrize(("deals", "shared"), [(50, 0), (50, 1), (10, 0.5)])
def test_intervals_hold_the_truth_though_games_on_one_deal_go_together(deals, shared):
    """With `shared` at 1, a deal's second game repeats its first, so half the games tell nothing."""
    truth, rng, held = [1300, 1450, 1550, 1700], Random(0), []
    for _ in range(200):
        wins = []
        for deal in range(deals):
            for a, b in combinations(range(4), 2):
                first = rng.random()
                for luck in (first, first if rng.random() < shared else rng.random()):
                    won = luck < 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400))
                    wins.append(Win(deal, *((a, b) if won else (b, a))))
        held += [low <= true <= high for true, (_, low, high) in zip(truth, rate(4, wins), strict=True)]
    assert 0.925 < sum(held) / len(held) < 0.98


def test_a_small_run_of_the_coverage_benchmark_finds_that_intervals_hold():
    pytest.importorskip("resource")  # Windows has none.
    benchmark = run_path(Path(__file__).parents[2] / "benchmarks" / "tournament.py")
    assert min(benchmark["coverage"](pool_deals=30, draws=25).values()) >= 0.9

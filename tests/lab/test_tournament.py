"""Tournaments, with real processes."""

import gzip
import json
import os
import re
import shlex
import signal
import subprocess
from base64 import b64decode
from pathlib import Path

import psutil
import pytest

from pizzanight.errors import PizzaNightError
from pizzanight.games import find_game
from pizzanight.lab.tournament import batches
from pizzanight.lab.tournament.finding import find_competitors
from pizzanight.lab.tournament.progress import ProgressFile
from pizzanight.lab.tournament.report import tournament_report
from pizzanight.lab.tournament.rerunning import rerun_within_limits
from pizzanight.lab.tournament.results import results_of
from pizzanight.lab.tournament.running import play_tournament
from pizzanight.lab.tournament.schedule import schedule
from pizzanight.lab.tournament.terms import Limits, Terms
from pizzanight.records import Replay
from tests.support.live import wait_until
from tests.support.process import COMMAND, run

GAME = find_game("all-or-nothing")
BOT = """import os, random, sys, time
{top}
class Bot:
  def choose(self, view, legal):
    {fault}
    return random.choice(legal)
"""
NOTE_LOAD = "with open(__file__ + '.loads', 'a') as loads: print(os.getpid(), file=loads)\n"
HOG = "import time; kept = b'x' * 100 * 2**20; print(flush=True); time.sleep(1000)"
MOODY = """import os, random, time, plan
asked = 0
class Bot:
  def choose(self, view, legal):
    global asked
    asked += 1
    while plan.HOLD and asked > 5 and os.path.exists("../hold"):
      os.close(os.open("../held", os.O_CREAT | os.O_WRONLY))
      time.sleep(0.01)
    return list(set(legal))[(asked + hash("pizza") + random.randrange(2)) % len(legal)]
"""


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / ".cache"))
    yield
    batches.end()


def write(name, source):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(source)
    return name


def bot(name, fault="pass", top=""):
    return write(name, BOT.format(fault=fault, top=top))


def terms_of(game=GAME, games=4, players=2, seed=0, **limits):
    return Terms(game.id, game.rules(), players, games, seed, Limits(**limits))


def play(typed, jobs=1, **how):
    """Its results, all that was played, and what it said."""
    terms, said = terms_of(**how), []
    competitors = find_competitors(find_game(terms.game), typed, said.append)
    finished = play_tournament(
        terms, competitors, jobs, ProgressFile(terms, typed), lambda *_: None, said.append
    )
    return results_of(finished, Path("faults")), finished, " ".join(said)


def one_batch(typed, **how):
    """Played in this process, as a worker would."""
    terms = terms_of(**how)
    competitors = dict(enumerate(find_competitors(find_game(terms.game), typed, print)))
    return batches.play(terms, schedule(len(typed), terms.players, terms.games)[0], competitors, {})


def test_bots_of_known_strength_come_in_order_with_a_game_for_each_pairing():
    results, finished, _ = play(["random", "classic", "easy", "classic"], games=100, jobs=2)
    first, twin, easy, worst = results.bots
    assert ({first.name, twin.name}, easy.name, worst.name) == (
        {"classic #1", "classic #2"},
        "easy",
        "random",
    )
    assert first.low < twin.rating <= first.rating < twin.high
    assert twin.low > easy.high
    # `simulate` has easy winning 71% against random over 2,000 games.
    assert 1 / (1 + 10 ** ((worst.rating - easy.rating) / 400)) == pytest.approx(0.71, abs=0.1)
    assert all(pair.games == sum(pair.wins) == 100 for pair in results.pairs)
    assert all(0 < each.ms_a_move <= each.slowest_ms for each in results.bots)
    packed = json.loads(re.search(r'id="games">(.*?)</script>', tournament_report(results, finished))[1])
    assert len(packed["shown"]) == 6
    for ranks, number in packed["shown"]:
        game = json.loads(gzip.decompress(b64decode(packed["games"][number])))
        record = Replay(game["record"].split("\n"))
        assert len(list(record)) == len(game["steps"])
        assert record.state.over
        assert set(record.players) == {results.bots[rank].name for rank in ranks}


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("1 / 0", r"crashed in choose, at line 5 .*ZeroDivisionError"),
        ("return object()", "returned <object object>, which is not a move"),
        ("return type(legal[0])(9, 'red1')", "an illegal move"),
        ("input()", "EOFError"),
        ("os._exit(7)", r"ended its process \(status 7\)"),
        ("import ctypes; ctypes.string_at(0)", "lost its process .Segmentation"),
        ("sum(range(10**15))", "took more than 0.3 s in choose"),
        ("time.sleep(1000)", "took more than 0.3 s"),
        ("any(print('flood' * 999) for _ in iter(int, 1))", "took more than 0.3 s"),
    ],
)
def test_a_fault_forfeits_that_game_alone(fault, cause):
    once = f"if not os.path.exists('failed'): open('failed', 'w'); {fault}"
    limit = 0.3 if "0.3 s" in cause else 100
    failed, sound = one_batch([bot("mine.py", once), "easy"], move_seconds=limit).outcomes
    (forfeit,) = failed.forfeits
    assert (forfeit.seat, failed.winners, sound.forfeits) == (0, [1], [])
    assert re.search(cause, forfeit.cause)
    assert Replay(forfeit.record.split("\n")).players == ["mine", "easy"]


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("while True: pass", r"took more than 0.3 s in choose, at line 5 of mine.py \(`while True"),
        ("import ctypes; ctypes.string_at(0)", "Segmentation.* at line 5"),
    ],
)
def test_a_lost_process_is_shown_again_with_its_line(fault, cause):
    (outcome,) = one_batch([bot("mine.py", fault), "easy"], games=2, move_seconds=0.3).outcomes
    lines = outcome.forfeits[0].record.split("\n")
    with pytest.raises(PizzaNightError, match=cause):
        rerun_within_limits(lines, "mine.py:Bot")
    rerun_within_limits(lines, f"{bot('mine.py')}:Bot")


@pytest.mark.parametrize("greed", ["while True: kept.append(b'x' * 2**20)", "kept.append(b'x' * 10**7)"])
def test_memory_is_limited_whether_it_goes_at_once_or_move_by_move(greed):
    hog = bot("hog.py", greed, top="kept = []")
    (outcome,) = one_batch([hog, "random"], games=2, megabytes=100, move_seconds=20).outcomes
    assert "used more than 100 MB" in outcome.forfeits[0].cause


def loads(name):
    """The process of each load of a bot whose file begins with `NOTE_LOAD`."""
    return Path(f"{name}.py.loads").read_text().split()


@pytest.mark.parametrize("megabytes", [130, 1024])
def test_what_an_earlier_load_left_behind_is_not_held_against_a_bot(megabytes):
    kept = "import typing; TABLE = b'x' * 60 * 2**20\nclass Node:\n  def f(self): pass\ntyping.Optional[Node]"
    typed = [bot("leaky.py", top=NOTE_LOAD + kept), bot("plain.py", top=NOTE_LOAD)]
    for _ in range(2):
        assert not any(outcome.forfeits for outcome in one_batch(typed, megabytes=megabytes).outcomes)
    assert len(set(loads("leaky"))) == 2
    assert (len(loads("plain")), len(set(loads("plain")))) == (2, 1)


def test_nothing_of_a_bot_runs_on_after_its_batch():
    thread = "import threading; threading.Thread(target=time.sleep, args=[1000], daemon=True).start()"
    forks = "TABLE = b'x' * 60 * 2**20\nfor _ in 'ab': os.fork() or time.sleep(1000)"
    typed = [bot("threads.py", top=NOTE_LOAD + thread), bot("forks.py", top=NOTE_LOAD + forks)]
    (outcome,) = one_batch(typed, games=2, megabytes=150).outcomes
    assert not outcome.forfeits  # The table that three processes share counts once.
    assert not any(psutil.pid_exists(int(pid)) for pid in loads("threads") + loads("forks"))


@pytest.mark.parametrize(
    ("code", "then", "limits", "cause"),
    [
        (HOG, "wait()", {"megabytes": 100, "move_seconds": 100}, "100 MB in choose"),
        (HOG, "stdout.readline()", {"megabytes": 100, "move_seconds": 100}, "100 MB"),
        ("while True: pass", "wait()", {"move_seconds": 0.3}, "more than 0.3 s"),
    ],
)
def test_a_bots_own_processes_count_against_its_limits(code, then, limits, cause):
    start = f"subprocess.Popen([sys.executable, '-c', {code!r}], stdout=-1).{then}"
    mine = (
        bot("mine.py", start, "import subprocess")
        if then == "wait()"
        else bot("mine.py", top=f"import subprocess; {start}")
    )
    (outcome,) = one_batch([mine, "random"], games=2, **limits).outcomes
    assert cause in outcome.forfeits[0].cause


def test_each_runs_in_its_own_folder_and_so_does_its_fault_again():
    top = "if not os.path.exists('table.txt'): open('table.txt', 'w').write(__file__)"
    check = "assert (table := open('table.txt').read()) == __file__, table"
    typed = [bot(f"{name}/bot.py", check, top) for name in ("ann", "bo")]
    write("table.txt", "the teacher's")
    assert not any(outcome.forfeits for outcome in one_batch(typed).outcomes)

    write("ann/table.txt", "torn")
    (forfeit,) = one_batch(typed).outcomes[0].forfeits
    again = ("replay", write("fault.jsonl", forfeit.record), "--hint", "ann/bot.py:Bot")
    assert "AssertionError: torn" in forfeit.cause
    assert forfeit.cause in run(*again).stderr
    Path("ann/table.txt").unlink()
    assert "Hint: ann/bot.py:Bot would" in run(*again).stdout


def test_noise_and_numpy_with_weights_are_no_fault_and_its_luck_is_seeded():
    write("ann/weights.txt", "1 2 3")
    top = "import numpy as np; W = np.loadtxt(os.path.dirname(__file__) + '/weights.txt') * np.random.rand()"
    noise = "print('x' * 10**5); os.write(1, b'x' * 10**5); return legal[int(W[0] * 999) % len(legal)]"
    typed = [bot("ann/bot.py", noise, top), "easy"]
    first, again = one_batch(typed), one_batch(typed)
    assert not any(outcome.forfeits for outcome in first.outcomes)
    assert first.featured_record == again.featured_record
    assert os.fsencode(Path("ann/weights.txt").absolute()) in first.files["bot"]


def test_a_bot_is_not_charged_for_a_rivals_time():
    think = "while time.process_time() < vars(self).setdefault('until', time.process_time() + 0.3): pass"
    played = one_batch([bot("slow.py", think), "easy"], games=2, move_seconds=30)
    assert played.times["easy"].slowest < 0.3 <= played.times["slow"].slowest


def test_no_process_is_told_the_seed():
    spy = """if not os.path.exists('seen'):
      frame, seen = sys._getframe(), [sys.argv, os.environ, gc.get_objects()]
      while frame := frame.f_back: seen.append(frame.f_locals)
      open('seen', 'w').write(ascii(seen))"""
    made = "import gc"
    one_batch([bot("spy.py", spy, made), "easy"], games=2, seed=918273645, move_seconds=30)
    assert "CHOOSE" in Path("seen").read_text().upper()
    assert "918273645" not in Path("seen").read_text()
    seeds = batches.transcript_of(terms_of(), ["a", "b"], "918273645/0").seeds
    assert len(set(seeds)) == 2
    assert "918273645" not in "".join(seeds)


def test_at_a_fuller_table_the_others_play_on():
    slice_game, crasher = find_game("slice"), bot("crasher.py")
    write(crasher, Path(crasher).read_text() + "  def react(self, view): 1 / 0\n")
    results, _, _ = play([crasher, "expert", "easy", "medium"], game=slice_game, players=3, games=6)
    assert [results.bots[end].name for end in (0, -1)] == ["expert", "crasher"]
    assert [each.forfeits for each in results.bots] == [0, 0, 0, results.bots[-1].games]
    assert sum(results.pairs[0].wins) > results.pairs[0].games / 2
    assert min(pair.games for pair in results.pairs) >= 6


def test_a_class_with_broken_files_still_has_its_tournament():
    bot("class/ann/bot.py", top="import plan")
    write("class/ann/plan.py", "")
    write("class/bo/bot.py", "class Bot\n")
    bot("class/cy/bot.py", top="import plan")
    bot("class/di/bot.py", top="time.sleep(1000)")
    bot("class/ed/bot.py", "os._exit(0)")
    command = [*COMMAND, "tournament", GAME.id, *shlex.split("class easy --games 4 --load-seconds 1 --json")]
    done = subprocess.run(command, capture_output=True, text=True, timeout=300)  # It starts many processes.
    bots = {each["name"]: each for each in json.loads(done.stdout)["bots"]}
    assert {name: each["forfeits"] for name, each in bots.items() if each["withdrawn"]} == dict.fromkeys(
        ("bo", "cy", "di", "ed"), 20
    )
    assert bots["ann"]["forfeits"] == bots["easy"]["forfeits"] == 0
    assert max(bots[name]["rating"] for name in ("bo", "cy", "di", "ed")) < bots["ann"]["rating"]
    assert "bo forfeits every game. class/bo/bot.py has a syntax error" in done.stderr
    assert "Played 60 of 60 games" in done.stderr
    assert len(list(Path("bot-faults").iterdir())) == 4
    again = run("replay", bots["ed"]["faults"][0]["record"], "--hint", bots["ed"]["bot"])
    assert (again.returncode, "ended its process" in again.stderr) == (1, True)


@pytest.fixture
def start_and_hold(request):
    """Gives a tournament in which a bot is in the middle of a move, and every process that it has."""

    def start(*arguments):
        Path("hold").touch()
        command = [*COMMAND, "tournament", GAME.id, *arguments]
        process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True)
        request.addfinalizer(process.kill)  # Or a failed test's bots would spin through all the rest.
        wait_until(lambda: Path("held").exists() or process.poll() is not None, 120)
        return process, psutil.Process(process.pid).children(recursive=True)

    return start


def alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize(("kill", "how"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGKILL)])
def test_no_process_outlives_the_command(kill, how, start_and_hold):
    """Both workers are held, so that the signal finds neither still starting."""
    mark = "open(__file__ + '.up', 'w'); len(glob.glob('*.up')) == 2 and open('held', 'w')"
    stuck = f"subprocess.Popen(['sleep', '1000']); {mark}; sum(range(10**15))"
    typed = [bot(name, stuck, "import glob, subprocess") for name in ("ann.py", "bo.py")]
    process, family = start_and_hold(*typed, *shlex.split("--move-seconds 100 --jobs 2"))
    assert "sleep" in [each.name() for each in family]
    kill(process.pid, how)
    said = process.communicate(timeout=60)[1]
    wait_until(lambda: not any(map(alive, family)), 60)
    assert (how == signal.SIGINT) == ("Stopped. The same command carries on." in said)
    assert "Traceback" not in said


def timeless(results):
    return [(each.name, each.rating, each.low, each.high) for each in results.bots], results.pairs


def test_one_seed_gives_one_result_on_any_jobs_and_after_a_kill(start_and_hold):
    for name in ("ann", "bo"):
        write(f"{name}/bot.py", MOODY)
    write("ann/plan.py", "HOLD = False")
    typed, how = (
        ["easy", "ann/bot.py", "bo/bot.py"],
        {"games": 10, "move_seconds": 100.0, "load_seconds": 10.0},
    )
    # Bo is held only once it has been tried out, and the first pair's games are saved.
    write("bo/plan.py", "import glob\nHOLD = bool(glob.glob('../.cache/*/*/*.jsonl'))")
    process, _ = start_and_hold(*typed, *shlex.split("--games 10 --move-seconds 100 --jobs 1"))
    file = ProgressFile(terms_of(**how), typed).path
    wait_until(lambda: file.read_bytes().count(b"\n") == 3, 60)
    process.kill()
    process.communicate()
    Path("hold").unlink()
    file.write_bytes(file.read_bytes()[:-20])

    resumed, _, said = play(typed, jobs=2, **how)
    assert "Carrying on: 5 of 30 games" in said
    write("ann/plan.py", "HOLD = 0")
    mended, _, said = play(typed, jobs=1, **how)
    assert "Carrying on: 10 of 30 games" in said
    assert "20 of its games are played again" in said
    ProgressFile(terms_of(**how), typed).remove()
    uninterrupted, _, said = play(typed, jobs=1, **how)
    assert not said
    assert timeless(resumed) == timeless(mended) == timeless(uninterrupted)

    file.write_bytes(file.read_bytes().replace(b'"version":1', b'"version":2'))
    assert ProgressFile(terms_of(**how), typed).resume(set()) == ({}, 0)


def test_a_helper_named_like_the_standard_librarys_breaks_no_worker():
    for name in ("random", "signal", "pickle"):
        write(f"{name}.py", "raise SystemExit")
    results, _, _ = play([bot("mine.py"), "easy"])
    assert (results.games, [each.forfeits for each in results.bots]) == (4, [0, 0])

"""`pizzanight join` against a real server. Most tests run its client in a thread, which starts sooner."""

import asyncio
import json
import signal
import socket
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import urlsplit

import httpx
import msgspec
import pytest
import trustme

from pizzanight.errors import PizzaNightError
from pizzanight.games.beats import Choice
from pizzanight.joining import bot_thread, connection
from pizzanight.joining.bot_thread import BotThread
from pizzanight.joining.links import read_link
from pizzanight.joining.stay import Stay
from pizzanight.records import Replay
from pizzanight.table import commands, dealer, joined_bots, presence
from pizzanight.web.routes import sockets
from tests.support.live import live_server, wait_until
from tests.support.process import COMMAND, run
from tests.support.relay import relay_to
from tests.support.sockets import Player, new_table, new_token
from tests.web.test_secrets import cards_in

BOTS = """\
import time
from pathlib import Path

def note(what):
    with Path(__file__).with_suffix(".log").open("a", encoding="utf-8") as log:
        print(what, file=log)

class Noting:
    def __init__(self):
        note("new")

    def choose(self, view, legal):
        note((view, legal))
        return legal[0]

    def react(self, view):
        note(view)
        return 0 if view.live in ("combo", *view.unfinished(view.seat)) else None

class Crashing:
    def choose(self, view, legal):
        return legal[99]

class Cheating:
    def choose(self, view, legal):
        return "the best move"

class Hanging:
    def choose(self, view, legal):
        while Path(__file__).exists(): time.sleep(0.05)

class Unmade(Crashing):
    def __init__(self):
        raise ValueError("no weights")
"""


@pytest.fixture(autouse=True)
def patient_table(monkeypatch):
    """On a hurried clock a busy machine would pass for a dead bot. tests/table/ has the real limits."""
    monkeypatch.setattr(dealer, "JOINED_BOTS_TURN", 1e6)
    monkeypatch.setattr(presence, "STAND_IN_AFTER", 1e6)
    monkeypatch.setattr(joined_bots, "SEAT_KEPT_FOR", 1e6)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with live_server(tmp_path_factory.mktemp("server"), speed=30) as url:
        yield url


@pytest.fixture
def bots(tmp_path):
    (tmp_path / "mybot.py").write_text(BOTS)
    yield tmp_path / "mybot.py"
    (tmp_path / "mybot.py").unlink()  # A hung bot would keep every other in this process from running.


@pytest.fixture
def frames(monkeypatch):
    """All that the client is sent."""
    heard, read = [], connection.read_notice
    monkeypatch.setattr(
        connection, "read_notice", lambda frame: heard.append(json.loads(frame)) or read(frame)
    )
    return heard


class Host(Player):
    def __init__(self, url, game="all-or-nothing", name="Ada", **rules):
        token = new_token()
        self.code = new_table(url, game, token, name=name)
        self.url, self.link = url, f"{url}/t/{self.code}"
        super().__init__(url, self.code, token)
        self.send("set-rules", changes=rules)

    def reconnect(self):
        Player.__init__(self, self.url, self.code, self.token)

    def start_with_the_bot(self):
        self.expect("table", lambda room: any(seat["joined"] for seat in room["seats"]))
        self.send("start")

    def play_until(self, condition):
        while not condition(notice := self.receive()):
            if notice["type"] == "position" and (legal := notice["seat_views"][0]["legal"]):
                self.move(notice, legal[0])
            elif notice["type"] == "table" and notice["paused"]:
                self.send("pause", paused=False)
        return notice

    def play_to_the_end(self):
        """Returns the record."""
        result = self.play_until(lambda notice: notice["type"] == "result")
        return httpx.get(f"{self.url}/records/{result['record']}.jsonl").text.splitlines()


@contextmanager
def joining(link, bot, name="MyBot"):
    """Yields what it has said so far, and a future of its end."""
    said, running = [], []

    async def stay():
        running.append((asyncio.get_running_loop(), asyncio.current_task()))
        with suppress(asyncio.CancelledError):
            await Stay(read_link(link), BotThread(bot), name, said.append).run()

    with ThreadPoolExecutor(1) as pool:
        end = pool.submit(asyncio.run, stay())
        try:
            yield said, end
        finally:
            loop, task = wait_until(lambda: running)[0]
            with suppress(RuntimeError):  # It has ended by itself.
                loop.call_soon_threadsafe(task.cancel)


@contextmanager
def command(*arguments):
    with subprocess.Popen(
        [*COMMAND, "join", *arguments], stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def refusal(link, bot="easy"):
    with joining(link, bot) as (_, end), pytest.raises(PizzaNightError) as refused:
        end.result(30)
    return str(refused.value)


def asked_in_the_lab(record):
    """What the lab would hand the bot in seat 1, as `Noting` writes it down."""
    replay, asked = Replay(record), ["new"]
    for step in replay:
        state = replay.state
        beat = None if state.over else replay.game.pace(state, step.effects)
        if isinstance(beat, Choice) and beat.seat == 1:
            asked.append(str((state.view(1), list(state.legal))))
        elif 1 in getattr(beat, "slaps", ()):
            asked.append(str(state.view(1)))
    return asked


def noted(bots):
    return bots.with_suffix(".log").read_text(encoding="utf-8").splitlines()


def test_it_plays_as_in_the_lab_sees_no_hidden_hand_and_stays_for_a_rematch(url, bots, frames):
    with Host(url, rounds=2) as host, joining(host.link, f"{bots}:Noting") as (said, end):
        host.start_with_the_bot()
        records = [host.play_to_the_end()]
        host.send("start")
        records.append(host.play_to_the_end())
        host.send("unseat", id=2)
        end.result(30)
    assert noted(bots) == asked_in_the_lab(records[0]) + asked_in_the_lab(records[1])
    assert '"by"' not in "".join(records[0] + records[1])
    assert said[0] == f"MyBot is seated at table {host.code}, for All or Nothing. Ctrl-C leaves."
    assert said[1] == "A game of All or Nothing has started, against Ada."
    assert sum("Replay: " in line for line in said) == 2
    assert said[-1] == "The host has removed MyBot from the table."

    due = {}
    for match, record in enumerate(records, 1):
        replay = Replay(record)
        for number, step in enumerate(replay, 1):
            seen = replay.state.view(1), step.effects, replay.state.hands[1]
            due[match, number] = json.loads(msgspec.json.encode(seen))
    for frame in frames:
        if frame["type"] == "position":
            (view, effects, hand), [sent] = due[frame["match"], frame["number"]], frame.pop("seat_views")
            if sent["seat"] is not None:  # It watches for a moment, once removed.
                assert sent["view"] == view
            assert sent["view"]["hands"][0] is None
            assert {move["card"] for move in sent["legal"]} <= set(hand)
            assert frame.pop("effects") in (effects, [])
        assert not cards_in(frame, "all-or-nothing"), frame


def test_in_slice_it_slaps_through_the_referee(tmp_path, bots, monkeypatch):
    presses, send = [], connection.Connection.send

    async def noting_presses(self, command):
        presses.extend([command] if isinstance(command, commands.Press) else [])
        await send(self, command)

    monkeypatch.setattr(connection.Connection, "send", noting_presses)
    with (
        live_server(tmp_path, speed=10) as url,
        Host(url, "slice", pizzas=1, slots=4, combos=40, sauces=0, flip_seconds=8) as host,
        joining(host.link, f"{bots}:Noting"),
    ):
        host.start_with_the_bot()
        record = host.play_to_the_end()
    slaps = [event for event in map(json.loads, record[1:]) if event["type"] == "slap"]
    assert slaps
    assert all(slap["seat"] == 1 and "by" not in slap and slap["reactions"]["1"] >= 150 for slap in slaps)
    assert min(press.ms for press in presses) >= 150  # Its `react` asks for 0.
    assert set(noted(bots)) <= set(asked_in_the_lab(record))


def test_a_move_that_is_lost_with_its_socket_is_sent_again_and_not_chosen_again(url, bots, monkeypatch):
    moves, send = [], connection.Connection.send

    async def dropping(self, command):
        """Of the first move, the move is lost; of the second, the table's answer."""
        is_move = isinstance(command, commands.Move)
        moves.extend([command] if is_move else [])
        if not (is_move and len(moves) == 1):
            await send(self, command)
        if is_move and len(moves) in (1, 3):
            self._socket.transport.abort()

    monkeypatch.setattr(connection.Connection, "send", dropping)
    with Host(url, rounds=2) as host, joining(host.link, f"{bots}:Noting") as (said, _):
        host.start_with_the_bot()
        record = host.play_to_the_end()
        wait_until(lambda: said.count("Connected again.") >= 2)
    assert moves[0] == moves[1]
    assert noted(bots) == asked_in_the_lab(record)


def test_the_same_instance_plays_on_after_a_server_restart(tmp_path, bots):
    with live_server(tmp_path, speed=30) as url:
        host = Host(url, rounds=3)
    port = urlsplit(url).port
    with ExitStack() as bot:
        with live_server(tmp_path, speed=30, port=port):
            host.reconnect()
            bot.enter_context(joining(host.link, f"{bots}:Noting"))
            host.start_with_the_bot()
            host.play_until(lambda notice: notice.get("number", 0) >= 4)
        with live_server(tmp_path, speed=30, port=port):
            host.reconnect()
            assert host.expect("table")["seats"][1]["joined"]
            record = host.play_to_the_end()
    assert noted(bots) == asked_in_the_lab(record)


def test_it_gives_up_on_a_server_that_stays_away(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "GIVE_UP_AFTER", 0.2)
    with ExitStack() as bot:
        with live_server(tmp_path) as url, Host(url) as host:
            said, end = bot.enter_context(joining(host.link, "easy"))
            wait_until(lambda: said)
        assert "has not answered for" in str(end.exception(30))


def test_a_crash_shows_its_line_and_the_table_plays_on(url, bots):
    with Host(url, rounds=1) as host, command(host.link, "--bot", f"{bots}:Crashing") as process:
        host.start_with_the_bot()
        record = host.play_to_the_end()
        _, errors = process.communicate(timeout=30)
    assert process.returncode == 1
    [line] = errors.splitlines()
    assert "line 22 of mybot.py (`return legal[99]`): IndexError" in line
    assert json.loads(record[0])["players"] == ["Ada", "Crashing"]


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Cheating", "which is not a move"),
        ("Hanging", "in choose, at line 30 of mybot.py (`while"),
    ],
)
def test_a_wrong_answer_or_a_hang_gives_up_the_seat(url, bots, monkeypatch, bot, cause):
    monkeypatch.setattr(bot_thread, "LONGEST_THOUGHT", 1.5 if bot == "Hanging" else 30)
    with Host(url, rounds=1) as host, joining(host.link, f"{bots}:{bot}") as (_, end):
        host.start_with_the_bot()
        host.play_to_the_end()
        assert cause in str(end.exception(30))


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGTERM])
def test_stopping_the_command_frees_its_seat_at_once(url, how):
    with Host(url) as host, command(host.link.lower(), "--bot", "Easy", "--name", "[b]Zoë") as process:
        room = host.expect("table", lambda room: len(room["seats"]) == 2)
        assert room["seats"][1]["name"] == "[b]Zoë"
        assert process.stdout.readline().startswith("[b]Zoë is seated")
        process.send_signal(how)
        host.expect("table", lambda room: len(room["seats"]) == 1)
        assert (process.communicate(timeout=30)[1], process.returncode) == ("", 130)


def test_it_waits_for_the_next_game_and_leaves_if_it_cannot_play_that(url):
    with Host(url) as host:
        host.send("add-bot")
        host.send("start")
        host.expect("position")
        with joining(host.link, "classic", name="Ada") as (said, end):
            host.expect("table", lambda room: room["waiting"])
            host.send("open-lobby", game="slice")
            host.send("start")
            assert "the table changed to Slice, and there is no Slice bot 'classic'" in str(end.exception(30))
    assert said[:2] == [
        "The name Ada is taken.",
        f"A game is being played at table {host.code}. Ada 2 waits for the next one. Ctrl-C leaves.",
    ]


def test_a_bot_that_cannot_start_takes_no_seat(url, bots):
    with Host(url) as host:
        assert "no weights" in refusal(host.link, f"{bots}:Unmade")
        assert "did you mean 'expert'" in refusal(host.link, "exprt")
        missing = run("join", host.link, "--bot", bots.with_name("nobot.py:Bot"))
        assert (missing.returncode, len(missing.stderr.splitlines())) == (1, 1)
        host.send("sit", name="Bo")
        assert host.expect("table", lambda room: len(room["seats"]) == 2)["seats"][1]["id"] == 2


def test_a_table_that_cannot_be_joined_says_why(url, monkeypatch):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert "nobody answers" in refusal(f"127.0.0.1:{unused.getsockname()[1]}/t/BCDFG")
    assert "there is no table BCDFG" in refusal(f"{url}/t/BCDFG")
    with Host(url) as host:
        for guest in range(host.expect("table")["game"]["most"]):
            host.send("sit", name=f"Guest {guest}")
        host.expect("table", lambda room: room["waiting"])
        assert "has no seat for the bot: All or Nothing has room for" in refusal(host.link)
        monkeypatch.setattr(
            sockets, "_read_command", msgspec.json.Decoder(commands.Pong | commands.Leave).decode
        )
        assert "too old" in refusal(host.link)


def test_it_joins_over_https_if_it_trusts_the_certificate(url, tmp_path, monkeypatch):
    authority, tls = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(tls)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    with Host(url) as host, relay_to(url, tls) as tunnel:
        link = f"127.0.0.1:{tunnel.port}/t/{host.code}"
        assert "cannot be trusted" in refusal(f"https://{link}")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
        with joining(link, "easy"):
            host.expect("table", lambda room: room["seats"][-1]["joined"])

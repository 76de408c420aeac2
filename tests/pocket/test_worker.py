"""The Python that runs in the browser, driven here as worker.js drives it."""

import json
from pathlib import Path

import pytest

from pizzanight import locales
from pizzanight.games import GAMES
from pizzanight.pocket.worker import languages, questions, thinking
from pizzanight.pocket.worker.visit import Visit
from pizzanight.records import Replay
from tests.support.records import random_record

SAVED = Path(__file__).with_name("saved-games-1.json")
"""As version 1 wrote it: a finished game of Slice, and All or Nothing in play. It never changes."""


class Device:
    def __init__(self, **arrival):
        self.now, self.setup, self.record = 0, arrival.get("setup"), list(arrival.get("record", ()))
        self.visit = Visit(json.dumps({"code": "x", "language": "en", **arrival}), self.now)
        self.notices, self.finished, self.thoughts = [], None, 0
        self.take(self.visit.wake(self.now))

    def take(self, turn_json):
        turn = json.loads(turn_json)
        self.wake_at = turn["wake_at"]
        if changes := turn["changes"]:
            self.setup, self.summary = changes["setup"] or self.setup, changes["summary"]
            self.finished = changes["finished"] or self.finished
            self.record += [line for _, _, line in changes["lines"]]
        self.notices += turn["notices"]
        for notice in turn["notices"]:
            if notice["type"] == "ping":
                self.send("pong", ping=notice["ping"])
        for number, work in turn["thoughts"]:
            self.thoughts += 1
            self.take(self.visit.thought(number, thinking.think(work), self.now))

    def send(self, kind, **fields):
        self.take(self.visit.handle(json.dumps({"type": kind, **fields}), self.now))

    def play_until(self, done):
        for _ in range(20_000):
            if done():
                return
            position = next(notice for notice in reversed(self.notices) if notice["type"] == "position")
            if legal := [move for seat in position["seat_views"] for move in seat["legal"]]:
                self.send("move", match=position["match"], number=position["number"], move=legal[0])
            if position is next(notice for notice in reversed(self.notices) if notice["type"] == "position"):
                self.now = self.wake_at
                self.take(self.visit.wake(self.now))
        pytest.fail("the game stood still")


def ask(question, body=b"", language="en", **about):
    return json.loads(questions.answer(question, json.dumps(about), memoryview(body), language))


def add(file, **records_here):
    body = file if isinstance(file, bytes) else json.dumps(file).encode()
    return ask("games-to-add", body, records=records_here)


@pytest.fixture
def saved():
    return json.loads(SAVED.read_bytes())


@pytest.mark.parametrize(("game", "level"), [(game, level) for game in GAMES for level in GAMES[game].bots])
def test_every_bot_plays_a_game_that_is_put_down_and_taken_up_again(game, level):
    device = Device(new={"game": game, "bots": False, "name": "Ada"})
    device.send("add-bot", bot=level)
    device.send(
        "load-rules", settings={"rounds": 1} if game == "all-or-nothing" else {"pizzas": 1, "slots": 4}
    )
    device.send("start")
    device.play_until(lambda: len(device.record) > 2)
    assert device.summary["standing"] == "playing"
    device = Device(setup=device.setup, record=device.record)
    assert (device.notices[0]["paused"] == "host") == GAMES[game].real_time
    device.send("pause", paused=False)
    device.send("unseat", id=1)  # Slice would pause for a player who never slaps.
    device.play_until(lambda: device.finished)
    replay = Replay(device.record)
    list(replay)
    assert (device.summary["standing"], device.finished["winners"]) == ("over", replay.state.winners)
    assert bool(device.thoughts) == GAMES[game].level(level).thinks


def test_a_rung_of_the_ladder_seats_one_bot_of_its_level():
    room = Device(new={"game": "slice", "bots": False, "name": "Ada", "level": "easy"}).notices[0]
    assert [seat["bot"] for seat in room["seats"]] == [None, "easy"]


def test_a_name_that_is_no_name_opens_a_table_all_the_same():
    assert Device(new={"game": "slice", "bots": True, "name": "\u200b"}).summary["players"][0] == "Chef 1"


@pytest.mark.parametrize("code", locales.codes())
def test_a_packed_language_counts_as_the_real_one_does(code, monkeypatch):
    monkeypatch.setattr(languages, "_learned", {})
    real = locales.find_language(code)
    languages.learn(languages.pack(real).decode())
    numbers = [*range(250), 1001, 1103, 0.5, 1.5, 2.25, 30.5]
    assert list(map(languages.learned(code).plural_form, numbers)) == list(map(real.plural_form, numbers))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_version_1_comes_back_whole(saved, encoding):
    finished, playing = add(SAVED.read_text("utf-8").encode(encoding))["answer"]
    assert [game["record"] for game in (finished, playing)] == [game["record"] for game in saved["games"]]
    assert finished["finished"]["players"] == ["Zoë", "ليلى"]
    assert (playing["summary"]["standing"], playing["summary"]["match"]) == ("playing", playing["id"])
    device = Device(setup=playing["setup"], record=playing["record"])
    device.play_until(lambda: len(device.record) > len(playing["record"]))


def test_a_game_is_added_only_if_it_has_gone_further_or_another_way(saved):
    game = saved["games"][0]
    file, record = saved | {"games": [game, game]}, game["record"]
    assert add(file, **{game["id"]: record})["answer"] == []
    assert [added["id"] for added in add(file, **{game["id"]: record[:3]})["answer"]] == [game["id"]]
    here = {game["id"]: random_record("slice", ["Zoë", "ليلى"], seed=2)}
    [other_way] = add(file, **here)["answer"]
    assert other_way["id"] != game["id"]
    assert add(file, **here, **{other_way["id"]: record})["answer"] == []


@pytest.mark.parametrize("version", [1, 2])
def test_every_version_of_the_file_is_read(saved, version):
    added = add(saved | {"version": version})["answer"]
    assert [game["id"] for game in added] == [game["id"] for game in saved["games"]]


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda file: file.update(version=3), "it was saved by a newer Pizza Night"),
        (lambda file: file.update(format="recipes"), "it is not a file of saved games"),
        (lambda file: file.update(version="1"), "the file is cut short or damaged"),
        (lambda file: file.pop("games"), "the file is cut short or damaged"),
        (lambda file: file["games"][0]["record"].pop(1), "game 1 is damaged (line 2"),
        (lambda file: file["games"][0].update(record=[]), "game 1 is damaged"),
        (lambda file: file["games"][0].update(id="../x"), "game 1 is damaged"),
        (lambda file: file["games"][1].pop("setup"), "game 2 is damaged"),
        (lambda file: file["games"][1]["setup"]["seats"].pop(), "game 2 is damaged"),
        (lambda file: file["games"][1]["setup"]["seats"][1].update(bot="nobody"), "game 2 is damaged"),
    ],
)
def test_a_damaged_file_is_refused_whole_with_its_cause(saved, spoil, problem):
    spoil(saved)
    assert add(saved)["problem"].startswith(problem)


def test_each_kind_of_file_is_sent_to_its_own_page(saved):
    assert "Bring games back" in ask("steps", SAVED.read_bytes())["problem"]
    assert "Replay a record" in add("\n".join(saved["games"][0]["record"]).encode())["problem"]

"""A player who speaks to a real server as the page does."""

import json
import time
from contextlib import suppress

import httpx
from websockets import ConnectionClosed
from websockets.sync.client import connect

from pizzanight.web.devices import COOKIE, new_token


def new_table(url, game, token, bots=False, name="Ada"):
    """Returns the table's code."""
    form = {"game": game, "name": name, **({"with": "bots"} if bots else {})}
    response = httpx.post(f"{url}/tables", data=form, headers={"Cookie": f"{COOKIE}={token}"})
    assert response.status_code == 303, response.text
    return response.headers["location"].removeprefix("/t/")


class Player:
    place = "t"

    def __init__(self, url, code, token=None, query="", language="en", **options):
        self.token = token or new_token()
        self.frames = []
        self.socket = connect(
            f"{url.replace('http', 'ws', 1)}/{self.place}/{code}/socket{query}",
            additional_headers={"Cookie": f"{COOKIE}={self.token}", "Accept-Language": language},
            ping_interval=None,  # As a browser. Or one left open would log a failed ping in a later test.
            **options,
        ).__enter__()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.socket.close()

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def move(self, position, move, **sum_fields):
        self.send("move", match=position["match"], number=position["number"], move=move, **sum_fields)

    def receive(self):
        notice = json.loads(self.socket.recv(timeout=20))
        self.frames.append(notice)
        if notice["type"] == "ping":
            with suppress(ConnectionClosed):  # What came before the close is still to be read.
                self.send("pong", ping=notice["ping"])
        return notice

    def expect(self, kind, condition=lambda notice: True):
        deadline = time.monotonic() + 40
        while (notice := self.receive())["type"] != kind or not condition(notice):
            assert time.monotonic() < deadline, f"no such {kind} came"
        return notice


class InClass(Player):
    place = "c"

    def join(self, name):
        """Returns the pupil's id."""
        self.send("join", name=name)
        return self.expect("pupil-view", lambda view: view["mine"])["mine"][0]["id"]


def new_class(url, name=""):
    """Returns the class's code, and its teacher."""
    token = new_token()
    response = httpx.post(f"{url}/class", data={"name": name}, headers={"Cookie": f"{COOKIE}={token}"})
    assert response.status_code == 303, response.text
    code = response.headers["location"].split("/")[2]
    return code, InClass(url, code, token, "?teacher")


def begin_lesson(url, names):
    """Returns the code, the teacher, the pupils (first, the one to move), and that one's position."""
    code, teacher = new_class(url)
    pupils = [InClass(url, code) for _ in names]
    for pupil, name in zip(pupils, names, strict=True):
        pupil.name, pupil.id = name, pupil.join(name)
    teacher.send("set-phase", phase="playing")
    positions = {pupil: pupil.expect("position") for pupil in pupils}
    pupils.sort(key=lambda pupil: not positions[pupil]["seat_views"][0]["legal"])
    return code, teacher, pupils, positions[pupils[0]]

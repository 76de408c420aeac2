"""The pages, forms and downloads, from a real server."""

import json
import re

import httpx
import pytest
from markupsafe import escape
from websockets.sync.client import connect

from pizzanight.games import GAMES
from tests.support import sockets
from tests.support.live import live_server, wait_until
from tests.support.sockets import Player, new_token


@pytest.fixture
def visitor(url):
    with httpx.Client(base_url=url, trust_env=False) as client:
        yield client


def new_table(visitor, game="all-or-nothing"):
    response = visitor.post("/tables", data={"game": game, "with": "bots", "name": "Ada"})
    assert response.status_code == 303
    return response.headers["location"].removeprefix("/t/")


def test_the_home_page_offers_and_credits_every_game(visitor):
    home = visitor.get("/").text
    for game in GAMES.values():
        assert f'data-game="{game.id}"' in home
        assert escape(game.credit) in home


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_a_guide_that_marks_our_rulings(visitor, game):
    assert "Our ruling" in visitor.get(f"/games/{game}").text


@pytest.mark.parametrize("path", ["/t/{lower}", "/join?code={lower}", "/join?code=+{code}+"])
def test_a_code_is_accepted_in_any_case(visitor, path):
    code = new_table(visitor)
    response = visitor.get(path.format(code=code, lower=code.lower()))
    assert (response.status_code, response.headers["location"]) == (303, f"/t/{code}")


@pytest.mark.parametrize("path", ["/t/BBBBB", "/join?code=BBBBB"])
def test_an_unknown_code_is_explained_and_kept_for_correcting(visitor, path):
    response = visitor.get(path)
    assert response.status_code == 404
    assert "no table with that code" in response.text
    assert 'value="BBBBB"' in response.text


def test_a_typed_code_stays_text(visitor):
    assert 'value="&#34;&gt;&lt;b&gt;"' in visitor.get("/join", params={"code": '"><b>'}).text


def test_an_unknown_game_is_explained(visitor):
    for response in visitor.get("/games/chess"), visitor.post("/tables", data={"game": "chess"}):
        assert response.status_code == 404
        assert "have that game" in response.text


@pytest.mark.parametrize("game", GAMES)
def test_every_bot_is_a_rung_that_opens_a_table_for_two(visitor, url, game):
    ladder = re.search(f'data-ladder="{game}".*?</form>', visitor.get("/your-games").text, re.S)[0]
    levels = re.findall(r'name="level" value="(.*?)"', ladder)
    assert levels == list(GAMES[game].bots)
    place = visitor.post("/tables", data={"game": game, "level": levels[0]}).headers["location"]
    with Player(url, re.fullmatch(r"/t/(\w+)#deal", place)[1]) as watcher:
        assert [seat["bot"] for seat in watcher.expect("table")["seats"]] == [None, levels[0]]


@pytest.mark.parametrize("level", ["grandma", "search:10000"])
def test_a_rung_that_is_not_on_the_ladder_is_explained(visitor, level):
    response = visitor.post("/tables", data={"game": "all-or-nothing", "level": level})
    assert response.status_code == 400
    assert level in response.text


def test_a_name_that_is_too_long_is_explained(visitor):
    response = visitor.post("/tables", data={"game": "slice", "name": "x" * 33})
    assert response.status_code == 400
    assert "1 to 32 characters" in response.text


@pytest.mark.parametrize("path", ["/", *(f"/games/{game}" for game in GAMES), "/t/{code}", "/nowhere"])
def test_a_page_keeps_to_a_strict_policy_and_has_all_its_pictures(visitor, path):
    response = visitor.get(path.format(code=new_table(visitor)))
    policy = response.headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    assert not re.search(r"<style|\sstyle=|\son\w+=|<script(?![^>]* src=)", response.text)
    drawn = set(re.findall(r'<use[^>]* href="#([^"]+)"', response.text))
    assert "logo" in drawn or "box" in drawn
    assert drawn <= set(re.findall(r' id="([^"]+)"', response.text))


def test_a_link_to_loopback_is_not_offered_as_if_others_could_use_it(visitor):
    code = new_table(visitor)
    assert "only on this computer" in visitor.get(f"/t/{code}").text
    assert visitor.get(f"/t/{code}/qr.svg").headers["content-type"] == "image/svg+xml"


def hear(socket, kind):
    while (notice := json.loads(socket.recv(10)))["type"] != kind:
        pass
    return notice


def test_a_record_holds_the_deck_so_it_is_served_only_after_the_end(visitor, url, monkeypatch):
    code = new_table(visitor)
    # A record's id is kept from players until the end, so fix it in order to ask too early.
    monkeypatch.setattr("pizzanight.table.table.secrets.token_urlsafe", lambda _: "known")
    cookie = {"Cookie": "; ".join(f"{name}={value}" for name, value in visitor.cookies.items())}
    address = f"{url.replace('http', 'ws')}/t/{code}/socket"
    with connect(address, additional_headers=cookie, proxy=None) as socket:
        socket.send(json.dumps({"type": "set-rules", "changes": {"points": None}}))
        socket.send(json.dumps({"type": "start"}))
        hear(socket, "position")
        assert visitor.get("/records/known.jsonl").status_code == 404
        socket.send(json.dumps({"type": "stop"}))
        assert hear(socket, "result")["record"] == "known"
    record = visitor.get("/records/known.jsonl")
    assert record.headers["content-disposition"].startswith("attachment")
    assert json.loads(record.text.splitlines()[0])["game"] == "all-or-nothing"


def test_a_slow_game_plays_on_to_your_turn_after_the_last_page_has_closed(tmp_path, monkeypatch):
    monkeypatch.setattr("pizzanight.web.opened.UNLOAD_AFTER", 0.1)
    with live_server(tmp_path, speed=5) as url:
        token = new_token()
        code = sockets.new_table(url, "all-or-nothing", token, bots=True)
        with Player(url, code, token) as ada:
            ada.send("wait-for-players", waits=True)
            ada.send("start")
            position = ada.expect("position", lambda position: position["seat_views"][0]["legal"])
            ada.move(position, position["seat_views"][0]["legal"][0])
            ada.expect("position")
        wait_until(lambda: "pizzanight_tables 0" in httpx.get(f"{url}/metrics").text)
        assert "Your turn!" in httpx.get(url, headers={"Cookie": f"pizzanight={token}"}).text

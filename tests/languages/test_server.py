"""Each request and each socket gets its own language, and what is stored has none."""

import os
import re

import httpx
import msgspec
import pytest

from pizzanight.games import GAMES
from pizzanight.locales import OWN_FOLDER_VARIABLE, find_language
from pizzanight.locales.reading import read_language
from pizzanight.messages import json_encoder, msg
from pizzanight.playback.practice_hands import practice_hand_script
from pizzanight.playback.replays import RecordPlayer
from pizzanight.web.languages import COOKIE
from tests.support import made_up_language
from tests.support.party import Party
from tests.support.process import server_process
from tests.support.sockets import Player, new_table, new_token


def language_of(response):
    return re.search(r'<html[^>]* lang="(.*?)" dir="(.*?)"', response.text).groups()


@pytest.mark.parametrize(
    ("accepted", "chosen", "asked", "due"),
    [
        ("", "", "", ("en", "ltr")),
        ("es-MX,es;q=0.9,en;q=0.8", "", "", ("es", "ltr")),
        ("de, en;q=0.2, hi-IN;q=0.7", "", "", ("hi", "ltr")),
        ("fr;q=0, de", "", "", ("en", "ltr")),
        ("fr;q=high, ar", "", "", ("ar", "rtl")),
        ("es", "fr", "", ("fr", "ltr")),
        ("es", "fr", "AR", ("ar", "rtl")),
        ("es", "xx", "../en", ("es", "ltr")),
    ],
)
def test_the_address_beats_the_last_choice_which_beats_the_browser(url, accepted, chosen, asked, due):
    headers = {"Accept-Language": accepted, "Cookie": f"{COOKIE}={chosen}"}
    assert language_of(httpx.get(url, params={"lang": asked}, headers=headers)) == due


@pytest.mark.parametrize("path", ["/", "/games/slice", "/your-games", "/replay", "/t/BCDFG", "/nowhere"])
def test_any_page_takes_a_language_and_it_is_remembered(url, path):
    with httpx.Client(base_url=url) as visitor:
        assert language_of(visitor.get(path, params={"lang": "ar"})) == ("ar", "rtl")
        assert language_of(visitor.get("/")) == ("ar", "rtl")


def test_joining_by_code_keeps_the_language_and_asking_for_news_chooses_none(url):
    code = new_table(url, "slice", new_token())
    with httpx.Client(base_url=url, follow_redirects=True) as visitor:
        assert language_of(visitor.get("/join", params={"code": code, "lang": "hi"})) == ("hi", "ltr")
        assert visitor.get(f"/t/{code}/invitation?lang=fr").headers["content-language"] == "fr"
        assert language_of(visitor.get("/")) == ("hi", "ltr")


def test_one_file_adds_a_language_and_a_broken_one_is_named_and_shuts_nobody_out(tmp_path):
    (tmp_path / "pt.po").write_text('msgid "Play now"\nmsgstr "Jogar já"\n', encoding="utf-8")
    (tmp_path / "de.po").write_text('msgid "Play now"\nJetzt spielen\n', encoding="utf-8")
    with server_process(tmp_path / "data", env={**os.environ, OWN_FOLDER_VARIABLE: str(tmp_path)}) as server:
        portuguese, german = (httpx.get(server.url, params={"lang": code}) for code in ("pt", "de"))
        assert "de.po cannot be read" in server.output
    assert language_of(portuguese) == ("pt", "ltr")
    assert all(words in portuguese.text for words in ("Jogar já", "Português", "Host a table"))
    assert (german.status_code, language_of(german)) == (200, ("en", "ltr"))


def test_four_sockets_at_one_table_each_hear_their_own_language(url):
    codes, token = ["en", "es", "hi", "ar"], new_token()
    table = new_table(url, "all-or-nothing", token)
    host, *guests = players = [
        Player(url, table, token if code == "en" else None, f"?lang={code}") for code in codes
    ]
    for number, guest in enumerate(guests, 2):
        guest.send("sit", name=f"Guest {number}")
        host.expect("table", lambda room, seats=number: len(room["seats"]) == seats)
    for guest in guests:
        guest.send("start")
    refusals = [guest.expect("refused")["text"] for guest in guests]
    host.send("start")
    captions = [player.expect("position", lambda told: told["told"])["told"][0] for player in players]
    for player in players:
        player.socket.close()
    assert captions == [find_language(code).text(msg("Round {round}.", round=1)) for code in codes]
    assert len({*captions, *refusals}) == 7


PROSE = re.compile(r"[A-Za-z]*[aeiouy][a-z]* [a-z]*[aeiouy]|^[A-Z][a-z]*[aeiouy][a-z]*$")
"""Two English words, or a label. In the made-up language every vowel has an accent."""


def prose_in(value):
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return {text for part in parts for text in prose_in(part)}
    return {value} if isinstance(value, str) and PROSE.search(value) else set()


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_whole_game_its_practice_hand_and_its_replay_send_no_english_but_names(tmp_path, game):
    made_up_language.write_catalogue(tmp_path)
    encode = json_encoder(read_language(made_up_language.CODE, tmp_path / f"{made_up_language.CODE}.po"))
    party = Party(game.id, ["Ada"], bots=2)
    party.host.play_by_itself()
    party.start().run_until(lambda: party.state.over)
    record, script = "\n".join(party.ledger.record()), practice_hand_script(game)
    sent = [party.host.heard, script, RecordPlayer(record.encode()).steps()]
    names = {seat.name for room in (party.host.room, script.room) for seat in room.seats}
    assert len(prose_in(msgspec.json.decode(json_encoder(find_language("en"))(sent)))) > 50
    assert prose_in(msgspec.json.decode(encode(sent))) <= names

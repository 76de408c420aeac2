"""Codes and names, as keyboards and chat apps deliver them."""

import json

import httpx
import msgspec
import pytest

from pizzanight.games import GAMES
from pizzanight.playback.replays import RecordPlayer
from pizzanight.records import header_line
from pizzanight.table.codes import read_code
from pizzanight.table.commands import RefusedError
from pizzanight.table.seat import Seat
from pizzanight.table.setup import Setup, checked_name

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
UNSEEN = ["\u200b", "\u3164\u3164", "\u2800", "\u200d\ufe0f", "\u202e", "\u034f", "\U000e0041", " \u2060 "]


@pytest.mark.parametrize(
    "typed",
    [
        "\uff42\uff43\uff44\uff46\uff47",
        "\u200eBC\u200bDFG\u2069\ufe0f",
        "B C D F G",
        "bcd\u2013fg.",
        "“BCDFG”",
        "\u0412\u0421DFG",
        "Code: BCDFG",
        "https://192.168.1.20:8012/t/BCDFG",
        "Come and play! https://pzzns.example/t/bcdfg/screen?from=chat.",
        "https://links.example/?url=https%3A%2F%2Fpizza.example%2Ft%2FBCDFG&id=1",
        "https://pizza.example/join?code=BCDFG",
    ],
)
def test_a_code_is_found(typed):
    assert read_code(typed) == "BCDFG"


@pytest.mark.parametrize(
    "typed", ["", "BCDF", "BCDFGH", "BCDFG7", "BCDFG or BCDFH", "https://pzzns.example/", "x/t/BCDFGH"]
)
def test_no_code_is_made_up(typed):
    assert read_code(typed) is None


def test_a_link_leads_to_its_table_whatever_clings_to_it(url):
    with httpx.Client(base_url=url, trust_env=False) as visitor:
        path = visitor.post("/tables", data={"game": "slice", "name": "\u3164"}).headers["location"]
        for asked, due in {
            f"{path}).": path,
            f"{path}%E2%80%8B": path,
            f"{path}/screen,": f"{path}/screen",
        }.items():
            assert visitor.get(asked).headers["location"] == due
        assert visitor.get(f"{path}/screenshot").status_code == 404
        for link in (path, f"{path}#seat=a-Key_1"):
            assert visitor.get("/join", params={"code": f"{url}{link}"}).headers["location"] == path


@pytest.mark.parametrize(
    "name",
    [
        "👩\u200d👩\u200d👧",
        "❤\ufe0f",
        SCOTLAND,
        "گل\u200cرخ",
        "അവന്\u200d",
        "क्\u200dष",
        "נועה (2)\u200f",
        "Zoe\u0308",
    ],
)
def test_a_real_name_stays_whole(name):
    assert checked_name(name) == name


@pytest.mark.parametrize(
    "typed", ["\u202eAda", "Ada\u2067", "A\u200bda\u200f", "\u3164Ada\ufeff", "\u0301Ada"]
)
def test_a_name_loses_what_hides_or_reverses(typed):
    assert checked_name(typed) == "Ada"


@pytest.mark.parametrize("typed", UNSEEN)
def test_a_name_that_cannot_be_seen_is_refused_or_stood_in_for(typed):
    with pytest.raises(RefusedError, match="that can be seen"):
        checked_name(typed)
    setup = Setup("slice", "device", "device")
    setup.sit("device", typed)
    assert setup.seats[0].name == "Chef 1"


def test_names_that_are_stored_or_in_a_record_are_tidied_too():
    names, due = ["\u202eAda", "\u200b", "B\no"], ["Ada", "Chef 2", "B o"]
    stored = json.dumps([{"id": number, "name": name, "chef": 0} for number, name in enumerate(names, 1)])
    assert [seat.name for seat in msgspec.json.decode(stored, type=list[Seat])] == due
    game = GAMES["all-or-nothing"]
    shuffle = json.dumps({"type": "shuffle", "deck": game.rules().cards()})
    shown = RecordPlayer(f"{header_line(game, names, game.rules())}\n{shuffle}".encode()).steps()
    assert [seat.name for seat in shown.room.seats] == due

"""The rung that a game is worth, and bots' levels as games change."""

import json

import pytest

from pizzanight.games import find_game
from pizzanight.language import ENGLISH
from pizzanight.table.commands import Adjust, EndGame, EvenItOut, Leave, OpenLobby
from pizzanight.table.notices import Result
from pizzanight.table.setup import Setup
from tests.support.party import Party, Phone


def endless(names=("Ada",), bots=1):
    return Party("all-or-nothing", names, bots, rules={"points": None})


def send(party, *commands):
    for command in commands:
        assert party.host.refusal(command) is None


def rung_at_the_end(party):
    party.restart()
    party.host = Phone(party, party.host.device)
    send(party, EndGame())
    return party.host.last(Result).rung


@pytest.mark.parametrize(
    ("first", "later", "rung"),
    [
        ("expert", [], "expert"),
        ("easy", ["master"], "easy"),
        ("expert", ["random", "expert"], "random"),
    ],
)
def test_a_game_is_worth_the_weakest_level_faced_at_any_time(first, later, rung):
    party = endless(bots=2)
    send(party, Adjust(2, bot=first), Adjust(3, bot="expert"))
    send(party.start(), *(Adjust(2, bot=level) for level in later))
    assert rung_at_the_end(party) == rung


def test_a_bot_from_the_lab_keeps_its_seat_and_is_no_rung():
    party = endless()
    party.table.setup.add_tested_bot("patient:010")
    send(party, Adjust(2, bot="master"))
    assert rung_at_the_end(party.start()) is None
    send(party, OpenLobby(None), Adjust(2, bot="patient:10"))
    assert party.host.refusal(Adjust(2, bot="patient:11"))
    party.start()
    assert json.loads(party.ledger.record()[0])["bots"] == [None, "patient:10", "patient:10"]
    assert party.host.room.lab_bots == {"patient:10": "Patient 10"}
    assert len(party.host.room.standings) == 3
    send(party, EndGame(), OpenLobby("slice"))
    assert [seat.bot for seat in party.host.room.seats] == [None, "medium", "medium"]


def test_a_level_chosen_after_the_end_belongs_to_the_next_game():
    party = endless().start()
    send(party, EndGame(), Adjust(2, bot="random"))
    assert Phone(party, party.host.device).last(Result).rung == "classic"
    send(party, Adjust(2, bot="expert"))
    assert rung_at_the_end(party.start()) == "expert"


def test_a_person_who_leaves_does_not_become_a_rung():
    party = endless(("Ada", "Bo")).start()
    party.phones[1].send(Leave())
    assert rung_at_the_end(party) is None


HELP = [(EvenItOut(True), EvenItOut(False)), (Adjust(1, head_start_ms=200), Adjust(1, head_start_ms=0))]


@pytest.mark.parametrize(("on", "off"), HELP)
def test_a_head_start_at_any_time_in_a_race_spoils_its_rung(on, off):
    party = Party("slice", ("Ada",), bots=1).start()
    assert party.ledger.setup().rung == "medium"
    send(party, on, off)
    assert party.ledger.setup().rung is None


@pytest.mark.parametrize("on", [on for on, _ in HELP])
def test_one_left_over_from_a_race_does_not_matter_in_a_game_of_turns(on):
    party = endless()
    send(party, OpenLobby("slice"), on, OpenLobby("all-or-nothing"))
    assert rung_at_the_end(party.start()) == "classic"


@pytest.mark.parametrize(
    ("game", "level", "other_game", "becomes"),
    [
        ("all-or-nothing", "master", "slice", "expert"),
        ("slice", "expert", "all-or-nothing", "master"),
        ("all-or-nothing", "random", "slice", "easy"),
        ("all-or-nothing", "classic", "slice", "medium"),
        ("slice", "easy", "all-or-nothing", "easy"),
        ("all-or-nothing", "expert", None, "expert"),
    ],
)
def test_a_bot_keeps_its_standing_when_the_game_changes(game, level, other_game, becomes):
    party = Party(game, ("Ada",), bots=1)
    send(party, Adjust(2, bot=level), OpenLobby(other_game))
    assert party.host.room.seats[1].bot == becomes


def test_each_rung_has_a_bot_of_its_own():
    game = find_game("slice")
    tables = [Setup.opened_by("ada", "Ada", game, 1, None, ENGLISH, level) for level in game.bots]
    assert [table.seats[1].chef for table in tables] == [8, 9, 10]

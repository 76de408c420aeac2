"""Looks, standings and cheers."""

import json

import msgspec
import pytest

from pizzanight.games import find_game
from pizzanight.playback.practice_hands import practice_hand_script
from pizzanight.playback.replays import RecordPlayer
from pizzanight.playback.room import playback_room
from pizzanight.table import commands, notices
from pizzanight.table.seat import Seat
from pizzanight.table.setup import Setup
from pizzanight.table.standings import MOST_LINES, Standings
from pizzanight.table.storage import AddLine, Finish, SaveSetup
from tests.support.party import Party, Phone

NONNA, GINO = 8, 9


def until_full(names=("Ada", "Bo"), bots=0):
    return Party("all-or-nothing", names, bots, rules={"points": None})


def looks(room):
    return [(seat.chef, seat.colour) for seat in room.seats]


def wins(phone):
    return [(line.name, line.wins) for line in phone.room.standings]


def share_a_win(party):
    party.start().host.send(commands.EndGame())


def test_a_bot_gives_up_its_colour_and_a_person_does_not():
    party = until_full(bots=2)
    ada, bo = party.phones
    assert looks(ada.room) == [(0, 0), (1, 1), (NONNA, 2), (GINO, 3)]
    assert ada.refusal(commands.ChooseLook(1, chef=6, colour=2)) is None
    assert (
        bo.refusal(commands.ChooseLook(2, chef=6, colour=2)) == "Ada got to that colour first. Try another!"
    )
    party.restart()
    assert looks(Phone(party, "watcher").room) == [(6, 2), (6, 1), (NONNA, 0), (GINO, 3)]


@pytest.mark.parametrize("seat_id", [2, 3])
def test_not_even_the_host_chooses_or_cheers_for_another(seat_id):
    host = until_full(bots=1).host
    assert host.refusal(commands.ChooseLook(seat_id, chef=5)) == "That's not your seat."
    assert host.refusal(commands.Cheer(seat_id, "wow")) == "That's not your seat."


@pytest.mark.parametrize(
    "command",
    [
        {"type": "choose-look", "chef": NONNA},
        {"type": "choose-look", "colour": -1},
        {"type": "cheer", "picture": "you lose"},
    ],
)
def test_only_what_is_offered_can_be_asked_for(command):
    with pytest.raises(msgspec.ValidationError, match=list(command)[1]):
        msgspec.convert(command | {"id": 1}, commands.Command)


def test_latecomers_to_a_full_table_get_their_wishes_in_turn():
    party = Party("slice", bots=6).start()
    for name in ("Cy", "Di"):
        phone = Phone(party, name)
        phone.send(commands.Sit(name))
        phone.send(commands.ChooseLook(phone.room.waiting[-1].id, colour=2))
    party.host.send(commands.OpenLobby())
    colours = {seat.name: seat.colour for seat in party.host.room.seats}
    assert (colours["Cy"], sorted(colours.values())) == (2, list(range(8)))


def test_nonna_is_nonna_wherever_she_sits():
    party = until_full(["Ada"], bots=2)
    party.host.send(commands.Unseat(2))
    party.host.send(commands.AddBot())
    assert [(seat.name, seat.chef) for seat in party.host.room.seats[1:]] == [
        ("Gino", GINO),
        ("Nonna", NONNA),
    ]


def test_an_old_table_keeps_its_colours_and_its_peoples_faces():
    seats = [
        {"id": 1, "name": "Ada", "chef": 3, "owner": "ada"},
        {"id": 2, "name": "Nonna", "chef": 1, "bot": "easy"},
        {"id": 3, "name": "Gino", "chef": 2, "bot": "easy", "vacated": True},
    ]
    setup = msgspec.convert({"game_id": "slice", "host": "ada", "founder": "ada", "seats": seats}, Setup)
    assert (looks(setup), setup.standings) == ([(3, 3), (NONNA, 1), (2, 2)], Standings())


def test_replays_and_practice_hands_show_the_same_faces():
    party = until_full(["Ada"], bots=1)
    party.host.send(commands.ChooseLook(1, chef=4, colour=7))
    share_a_win(party)
    assert looks(RecordPlayer("\n".join(party.ledger.record()).encode()).steps().room) == [(4, 7), (NONNA, 1)]
    assert looks(practice_hand_script(find_game("slice")).room) == [(0, 0), (GINO, 1)]


@pytest.mark.parametrize(
    ("header", "second"),
    [
        ({}, 1),
        ({"bots": [None, "easy"]}, NONNA),
        ({"bots": [None, "easy"], "looks": [[0, 5], [1, 5]]}, NONNA),
        ({"bots": "both", "looks": [[0, 0], [99, 1]]}, 1),
        ({"bots": ["easy"], "looks": [[5, 5]]}, 1),
    ],
)
def test_a_record_is_believed_as_far_as_it_makes_sense(header, second):
    game = find_game("slice")
    assert looks(playback_room(game, game.rules(), ["Ada", "Nonna"], header=header)) == [(0, 0), (second, 1)]


def test_standings_run_across_games_and_restarts_and_skip_what_was_abandoned():
    party = until_full(["Ada"], bots=1).start()
    assert wins(party.host) == []
    party.host.send(commands.EndGame())
    party.start().host.send(commands.OpenLobby("slice"))
    assert (wins(party.host), party.host.room.games_finished) == ([("Ada", 1), ("Nonna", 1)], 1)
    party.host.play_by_itself()
    party.start().run_until(lambda: party.state.over)
    for _ in range(2):
        party.restart()
        phone = Phone(party, "device-0")
        assert (wins(phone), phone.room.games_finished) == ([("Nonna", 2), ("Ada", 1)], 2)


def test_a_win_is_stored_with_the_last_move_before_anyone_is_told():
    party = until_full().start()
    party.ledger.held, before = [], len(party.ledger.changes)
    party.host.send(commands.EndGame())
    line, finish, saved, *_ = party.ledger.changes[before:]
    assert [type(change) for change in (line, finish, saved)] == [AddLine, Finish, SaveSetup]
    assert (json.loads(line.line)["type"], saved.setup.standings.games, wins(party.host)) == ("stop", 1, [])


def test_wins_follow_a_rename_and_wait_for_whoever_leaves():
    party = until_full()
    ada, bo = party.phones
    share_a_win(party)
    ada.send(commands.OpenLobby())
    bo.send(commands.Rename(2, "Bobo"))
    bo.send(commands.Leave())
    Phone(party, "stranger").send(commands.Sit("Bobo"))
    bo.send(commands.Sit("Gran"))
    bo.send(commands.Sit("BOBO"))
    share_a_win(party)
    assert wins(ada) == [("Ada", 2), ("BOBO", 2), ("Bobo", 1), ("Gran", 1)]


def test_a_seat_that_was_given_up_wins_nothing():
    party = until_full().start()
    party.phones[1].send(commands.Leave())
    party.host.send(commands.EndGame())
    assert (party.state.winners, wins(party.host)) == ([0, 1], [("Ada", 1)])


def test_only_the_host_counts_afresh():
    party = until_full()
    share_a_win(party)
    assert party.phones[1].refusal(commands.ClearStandings()) == "Only the host can do that."
    party.host.send(commands.ClearStandings())
    assert party.ledger.setup().standings == Standings()


def test_standings_stay_small_and_keep_the_best_and_those_who_play():
    standings, champion = Standings(), Seat(0, "Ada", 0, "ada")
    for _ in range(2):
        standings.count([champion], [0])
    for guest in range(1, 100):
        standings.count([Seat(guest, "Guest", 0, str(guest))], [0] if guest < 99 else [])
    kept = {line.seat_id: line.wins for line in standings.lines}
    assert (len(kept), kept[0], kept[99]) == (MOST_LINES, 2, 0)


def test_cheers_reach_everyone_are_not_stored_and_cannot_flood():
    party = until_full()
    (ada, bo), watcher = party.phones, Phone(party, "watcher")
    for _ in range(5):
        bo.send(commands.Cheer(2, "yum"))
        party.clock.advance(1)
    ada.send(commands.Cheer(1, "thanks"))
    party.clock.advance(5)
    bo.send(commands.Cheer(2, "oops"))
    heard = [(cheer.id, cheer.picture, cheer.rest_ms) for cheer in watcher.all(notices.Cheered)]
    assert heard == [(2, "yum", 0), (2, "yum", 0), (2, "yum", 8000), (1, "thanks", 0), (2, "oops", 1000)]
    assert [refusal.reason for refusal in bo.all(notices.Refused)] == ["stale"] * 2
    assert party.ledger.changes == []


def test_a_class_has_no_cheers_and_no_standings():
    party = until_full().start()
    party.table.setup.in_class = True
    assert party.host.refusal(commands.Cheer(1, "wow")) == "Reactions are off in a class."
    party.table.dealer.play(party.state.ending(), {})
    assert (party.host.room.phase, wins(party.host)) == ("over", [])

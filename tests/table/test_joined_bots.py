"""A seat that is played from its author's computer, as the table sees it."""

import json

import msgspec
import pytest

from pizzanight.games.all_or_nothing.events import Add
from pizzanight.games.all_or_nothing.pacing import MOVE_SECONDS
from pizzanight.table import commands, notices
from pizzanight.table.dealer import JOINED_BOTS_TURN, JOINED_BOTS_TURN_AFTER_A_MISSED_ONE
from pizzanight.table.joined_bots import LEFT_ALONE_FOR, SEAT_KEPT_FOR, Dismissed
from pizzanight.table.looks import CHEFS
from pizzanight.table.setup import Setup
from pizzanight.table.table import IDLE_AFTER
from tests.support.party import Party, Phone


def joined(party, name="MyBot", device="author"):
    bot = Phone(party, device)
    bot.send(commands.SitAsBot(name))
    return bot


def duel(game="all-or-nothing", **options):
    party = Party(game, ["Ada"], **options)
    bot = joined(party)
    party.host.play_by_itself()
    return party.start(), bot


def names(seats):
    return [seat.name for seat in seats]


def moves_of(party, seat):
    return [move for move in map(json.loads, party.ledger.record()[1:]) if move.get("seat") == seat]


def test_it_is_shown_and_recorded_as_a_bot_even_after_a_restart():
    party, _ = duel()
    party.restart()
    room = Phone(party, "device-0").room
    seat = room.seats[1]
    assert (seat.bot, seat.joined, seat.chef >= CHEFS, room.watchers) == ("joined", True, True, 0)
    assert json.loads(party.ledger.record()[0])["bots"] == [None, "joined"]
    assert Phone(party, "author").position.seat_views[0].seat == 1


def test_a_setup_from_before_joined_bots_has_none():
    party, _ = duel(rules={"rounds": 1})
    party.run_until(lambda: party.state.over)
    stored = msgspec.to_builtins(party.ledger.setup())
    for seat in stored["seats"]:
        del seat["joined_by"]
    for line in stored["standings"]["lines"]:
        del line["joined"]
    setup = msgspec.convert(stored, Setup)
    assert (setup.joined_bots(), [seat.bot for seat in setup.seats]) == (set(), [None, "classic"])


def test_asking_twice_takes_one_seat_and_a_taken_name_is_numbered():
    party = Party("slice", ["Ada"])
    joined(party, "ada").send(commands.SitAsBot("ada"))
    assert names(party.host.room.seats) == ["Ada", "ada 2"]
    assert party.host.refusal(commands.SitAsBot("Twin")) == "You have a seat already."


@pytest.mark.parametrize(
    "command",
    [
        commands.Sit("Bo"),
        commands.Start(),
        commands.Adjust(2, say_count=True),
        commands.ChooseLook(2, chef=0),
    ],
)
def test_it_has_none_of_a_persons_rights(command):
    party = Party("all-or-nothing", ["Ada"])
    bot = joined(party)
    party.host.send(commands.Leave())
    party.clock.advance(60)
    assert bot.refusal(command)
    assert not bot.room.hosting
    assert party.table.setup.members() == set()


def test_it_gets_no_hints_and_no_sums():
    party, bot = duel()
    party.host.send(commands.AllowHints(True))
    party.run_until(lambda: bot.legal and isinstance(bot.legal[0], Add))
    move = bot.move_command(bot.legal[0])
    assert "Hints are off" in bot.refusal(commands.AskHint(move.match, move.number))
    assert "no sum" in bot.refusal(commands.Miss(move.match, move.number, move.move, [99]))


def test_people_come_before_joined_bots_and_those_before_built_in_ones():
    party = Party("all-or-nothing", ["Ada"])
    most = party.host.room.game.most
    for _ in range(most - 1):
        party.host.send(commands.AddBot())
    joined(party)
    for guest in range(most - 2):
        party.host.send(commands.Sit(f"Guest {guest}"))
    assert [seat.name for seat in party.host.room.seats if seat.bot] == ["MyBot"]
    assert "has room for" in Phone(party, "other").refusal(commands.SitAsBot("Late"))
    party.host.send(commands.Sit("One more"))
    assert not any(seat.bot for seat in party.host.room.seats + party.host.room.waiting)


def test_in_mid_game_it_waits_for_the_next_which_may_be_the_other_game():
    party = Party("all-or-nothing", ["Ada"], bots=1).start()
    bot = joined(party)
    assert names(bot.room.waiting) == ["MyBot"]
    assert [view.seat for view in bot.position.seat_views] == [None]
    party.host.send(commands.OpenLobby("slice"))
    party.host.send(commands.Start())
    assert bot.position.seat_views[0].seat == 2
    assert party.table.setup.seats[2].bot == "medium"


def test_it_may_move_only_when_a_built_in_bot_would():
    party, bot = duel()
    party.run_until(lambda: party.state.turn == 1)
    began = party.clock.time()
    assert bot.refusal(bot.move_command(party.state.legal[0])) == "It's not your turn."
    party.run_until(lambda: bot.legal)
    assert party.clock.time() - began == pytest.approx(MOVE_SECONDS)
    move = bot.move_command()
    assert (bot.refusal(move), bot.refusal(move)) == (None, "The game has moved on.")
    assert ["by" in move for move in moves_of(party, 1)] == [False]


@pytest.mark.parametrize("waits", [False, True])
def test_one_that_never_answers_holds_up_the_table_once(waits):
    party, bot = duel()
    party.host.send(commands.WaitForPlayers(waits))

    def time_given():
        party.run_until(lambda: bot.legal)
        asked, number = party.clock.time(), party.number
        party.run_until(lambda: party.number > number)
        return party.clock.time() - asked

    assert time_given() == pytest.approx(JOINED_BOTS_TURN)
    assert time_given() == pytest.approx(JOINED_BOTS_TURN_AFTER_A_MISSED_ONE)
    assert moves_of(party, 1)[0]["by"] == "bot"
    bot.send(commands.Move(1, 0, {}))
    assert time_given() == pytest.approx(JOINED_BOTS_TURN)


@pytest.mark.parametrize("game", ["all-or-nothing", "slice"])
def test_one_that_is_killed_is_stood_in_for_and_then_loses_its_seat(game):
    party, bot = duel(game, rules={"points": 500} if game != "slice" else {})
    party.host.send(commands.WaitForPlayers(True))
    party.table.disconnect(bot.screen)
    party.clock.advance(SEAT_KEPT_FOR - 5)
    assert party.host.room.seats[1].stand_in
    assert any(move.get("by") == "bot" for move in moves_of(party, 1))
    party.clock.advance(10)
    assert not party.host.room.seats[1].joined
    party.host.send(commands.OpenLobby())
    assert names(party.host.room.seats) == ["Ada"]


def test_it_keeps_neither_a_game_nor_an_empty_table_going():
    party, bot = duel(rules={"points": 500})
    bot.play_by_itself()
    party.host.send(commands.Unseat(1))
    party.table.disconnect(party.host.screen)
    number = party.number
    party.clock.advance(LEFT_ALONE_FOR - 10)
    assert (party.number, bot.room.paused, bot.last(Dismissed)) == (number, "idle", None)
    party.clock.advance(20)
    assert bot.last(Dismissed).why == "alone"


def test_its_presses_do_not_pass_for_a_persons():
    party = Party("slice", ["Ada"])
    joined(party).play_by_itself()
    party.start().clock.advance(IDLE_AFTER + 5)
    assert party.host.room.paused == "idle"


def test_it_earns_nobody_a_rung_and_keeps_its_wins_when_it_joins_again():
    party, bot = duel(bots=1, rules={"rounds": 1})
    bot.play_by_itself()
    party.run_until(lambda: party.state.over)
    assert party.host.last(notices.Result).rung is None
    party.table.setup.standings.lines[2].wins = 7
    bot.send(commands.Leave())
    joined(party, "Another", "second author")
    joined(party, "MyBot", "second run")
    party.host.send(commands.OpenLobby())
    assert [line.name for line in party.host.room.standings if line.wins == 7] == ["MyBot"]
    assert party.host.room.standings[0].id == party.host.room.seats[-1].id

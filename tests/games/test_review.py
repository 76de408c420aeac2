"""The coach's review of All or Nothing. The network's own figures are never pinned here."""

import json

import pytest
from msgspec.structs import replace

from pizzanight.games import GAMES
from pizzanight.games.all_or_nothing.events import Add, Remove, Shuffle
from pizzanight.games.coaching import Advice, Mistake
from pizzanight.messages import msg
from pizzanight.playback.regrets import against_chart, verdict
from pizzanight.playback.replays import RecordPlayer
from pizzanight.records import Replay, event_line, header_line
from tests.support.records import random_record

GAME = GAMES["all-or-nothing"]
ADA = ["green3", "green2", "red3", "green1"]
TO_NINE = [Add(0, "green3"), Add(1, "black6")]
RED = ("red", 4, "Round 1: Ada played red 3 just when Bo could have finished.")


def record(ada, bo, moves, draws=("red1", "red1", "red2", "red2")):
    rest = GAME.rules().cards()
    for card in (*ada, *bo, *draws):
        rest.remove(card)
    events = [Shuffle((*ada, *bo, *draws, *rest)), *moves]
    return [header_line(GAME, ["Ada", "Bo"], GAME.rules()), *map(event_line, events)]


def player(lines):
    return RecordPlayer("\n".join(lines).encode())


def moments(lines):
    return [(moment.topic, moment.step, moment.text) for moment in player(lines).moments()]


def noted(line, **notes):
    return json.dumps(json.loads(line) | notes)


@pytest.mark.parametrize(
    ("bos_last_cards", "then", "due"),
    [
        (["green3", "black4"], [], [RED]),
        (["green3", "black4"], [Add(1, "black4"), Add(0, "green2")], [RED]),
        (["green2", "black4"], [], []),
        (["green3", "black6"], [], []),
        (["green3", "black4"], [Add(1, "green3"), Add(0, "green2"), Add(1, "green1")], []),
    ],
    ids=["record ends", "Ada gets it", "Bo had no finisher", "Bo can still finish", "Bo gets it later"],
)
def test_a_red_card_took_a_pizza_away_only_if_it_did(bos_last_cards, then, due):
    bo = ["black6", "green1", *bos_last_cards]
    assert moments(record(ADA, bo, [*TO_NINE, Remove(0, "red3"), *then])) == due


def test_someone_waited_only_if_they_chose_not_to_finish():
    ada, bo = ["green3", "green3", "green1", "black4"], ["black6", "black7", "black7", "black5"]
    waited = record(ada, bo, [*TO_NINE, Add(0, "green1")])
    assert moments(waited) == [("waiting", 4, "Round 1: Ada could have finished for 3 points, and waited.")]
    assert moments(record(ada, bo, [*TO_NINE, Add(0, "green3")])) == []
    assert moments([*waited[:-1], noted(waited[-1], by="bot")]) == []


@pytest.mark.parametrize("hands", ["hidden", "open"])
def test_every_legal_move_is_played_out_from_that_seats_own_view(hands):
    lines = random_record("all-or-nothing", ["Ada", "Bo"], rounds=2, hands=hands)
    regrets = player(lines).review().regrets
    assert regrets
    for regret in regrets:
        replay = Replay(lines[: regret.step])
        list(replay)
        (shown,) = regret.position.seat_views
        assert shown.view == replay.state.view(regret.seat)
        assert (shown.view.hands[1 - regret.seat] is None) == (hands == "hidden")
        assert shown.legal == [tried.move for tried in regret.moves] == replay.state.legal
        for tried in regret.moves:
            after = replay.state.copy()
            assert tried.position.effects == after.play(tried.move)
            assert tried.position.seat_views[0].view == after.view(regret.seat)
        played, better = regret.moves[regret.played], regret.moves[regret.better]
        assert event_line(played.move) == lines[regret.step]
        assert played.cost > better.cost == 0
        assert regret.advice == GAME.coach.advise(shown.view, shown.legal).why


def test_peoples_moves_come_before_bots_whatever_they_cost():
    header, *events = random_record("all-or-nothing", ["Ada", "Bo"], rounds=2)

    def listed(bots):
        return [regret.seat for regret in player([noted(header, bots=bots), *events]).review().regrets]

    worst = listed("not a list")[0]
    seats = listed(["easy" if seat == worst else None for seat in range(2)])
    assert seats[0] != worst
    assert seats == sorted(seats, key=lambda seat: seat == worst)


SLIP = Mistake(4, 0, Add(0, "green1"), Advice(Add(0, "green2"), msg("Hint")), 0.074, [], luck=True)
SEES_MORE = "The chart also sees cards that Ada couldn't. "


@pytest.mark.parametrize(
    ("before", "after", "due"),
    [
        (0.084, 0.192, SEES_MORE + "It looks like they were lucky ones!"),
        (0.024, 0, SEES_MORE + "With those cards, there was little left to lose."),
        (0.5, 0.5, SEES_MORE + "With those cards, the move mattered less."),
        (0.5, 0.46, SEES_MORE + "With those cards, the move mattered less."),
        (0.5, 0.45, "So the chart and the coach agree."),
        (0.5, 0.41, "So the chart and the coach agree."),
        (0.5, 0.4, SEES_MORE + "With those cards, the move hurt more."),
    ],
)
def test_a_cost_is_squared_with_the_chart(before, after, due):
    assert against_chart(SLIP, "Ada", before, after) == due


def test_the_cards_are_not_blamed_for_what_they_did_not_do():
    all_seen = replace(SLIP, luck=False)
    assert "each make a guess" in against_chart(all_seen, "Ada", 0.1, 0.2)
    assert "agree" not in against_chart(replace(SLIP, cost=0.01), "Ada", 0.1, 0.11)


@pytest.mark.parametrize(
    ("card", "cost", "due"),
    [
        ("green2", 0, "Yes! That's the coach's move."),
        ("green1", 0.074, "That's the same move as in the game."),
        ("green3", 0.024, "Yes! That's about as good as the coach's move."),
        ("green3", 0.025, "Better than in the game! The coach has an even better move."),
        ("green3", 0.044, "Better than in the game! The coach has an even better move."),
        ("green3", 0.045, "That costs about as much as the move in the game."),
        ("green3", 0.094, "That costs about as much as the move in the game."),
        ("green3", 0.095, "That costs more than the move in the game."),
    ],
)
def test_a_verdict_goes_by_the_figures_as_they_are_shown(card, cost, due):
    assert verdict(SLIP, Add(0, card), cost) == due

"""Every shipped puzzle is proved again: by the solver, and by a brute force that shares none of its code."""

import json
from collections import Counter
from datetime import date, timedelta
from statistics import median
from typing import NamedTuple

import pytest

from pizzanight.errors import PizzaNightError
from pizzanight.games.all_or_nothing.ai import puzzle_file
from pizzanight.games.all_or_nothing.ai.solver import Finish, Solver, only_solution
from pizzanight.games.all_or_nothing.events import Add, Shuffle
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.games.practice_hands import stacked
from pizzanight.playback.puzzles import PuzzlePlayer, daily_id, puzzle_ids
from pizzanight.records import Replay
from tests.support.process import run
from tools.mine_puzzles import mine


class Spot(NamedTuple):
    """A round in progress, under rules written afresh from docs/all-or-nothing.md."""

    count: int
    target: int
    turn: int
    hands: tuple
    deck: tuple
    pile: int
    coupons: frozenset

    def moves(self):
        hand, plays = self.hands[self.turn], {}
        for card in set(hand) - {"unseen"}:
            if card in ("house", "double"):
                plays["special", card] = 0
            if card.startswith(("green", "black")) and self.count + int(card[-1]) <= self.target:
                plays["add", card] = int(card[-1])
            if card.startswith(("red", "black")) and self.count - int(card[-1]) >= 0:
                plays["remove", card] = -int(card[-1])
        return plays or ({("swap", card): 0 for card in hand} if self.deck else {("pass", None): 0})

    def after(self, move):
        (kind, card), hands = move, [list(hand) for hand in self.hands]
        if card:
            hands[self.turn].remove(card)
            hands[self.turn] += self.deck[:1]
        return Spot(
            self.count + self.moves()[move],
            24 if move == ("special", "double") else self.target,
            (self.turn + 1) % len(hands),
            tuple(hands),
            self.deck[1:] + ((card,) if kind == "swap" else ()),
            self.pile + (kind not in ("swap", "pass")),
            self.coupons | ({self.turn} if move == ("special", "house") else set()),
        )


def spot_of(puzzle):
    replay = Replay(map(json.dumps, puzzle["record"]))
    list(replay)
    return spot_in(replay.state)


def spot_in(game):
    assert game.rules.hands == "open"
    hands, coupons = tuple(game.hands), frozenset(game.coupons)
    return Spot(game.count, game.target, game.turn, hands, tuple(game.deck), len(game.centre), coupons)


def right_moves(start, puzzle, turns=None):
    me = start.turn

    def works(spot, move, turns):
        now, turns = spot.after(move), turns - (spot.turn == me)
        if now.count == now.target:
            points = now.pile * (2 if me in now.coupons else 1)
            return spot.turn == me and (puzzle["goal"] == "block" or points >= puzzle["points"])
        if now.turn == me:
            return any(works(now, own, turns) for own in now.moves()) if turns else puzzle["goal"] == "block"
        return all(works(now, reply, turns) for reply in now.moves())

    return {move for move in start.moves() if works(start, move, turns or puzzle.get("turns", 1))}


@pytest.fixture(scope="module")
def puzzles():
    ran = run("puzzles", "--json")
    assert ran.returncode == 0, ran.stderr
    return [json.loads(line) for line in ran.stdout.splitlines()]


def test_there_are_enough_of_every_level_and_theme_and_no_two_alike(puzzles):
    levels, themes = Counter(p["level"] for p in puzzles), Counter(p["theme"] for p in puzzles)
    assert len(puzzles) >= 300
    assert levels.keys() == {1, 2, 3, 4, 5}
    assert themes.keys() == {"finish", "block", "wait", "coupon", "double"}
    assert min(*levels.values(), *themes.values()) >= 30
    faces = {(spot.count, spot.target, *sorted(spot.hands[spot.turn])) for spot in map(spot_of, puzzles)}
    assert len(faces) == len({p["id"] for p in puzzles}) == len(puzzles)


def test_a_brute_force_finds_the_one_solution_and_needs_no_card_from_the_deck(puzzles):
    for puzzle in puzzles:
        spot, solution = spot_of(puzzle), puzzle["solution"]
        only = {(solution["type"], solution["card"])}
        assert solution["seat"] == spot.turn
        assert len(spot.moves()) >= 3
        assert right_moves(spot, puzzle) == only, puzzle["id"]
        assert right_moves(spot._replace(deck=("unseen",) * len(spot.deck)), puzzle) == only, puzzle["id"]
        # Only in three turns could a rival play a card that they have drawn.
        assert puzzle.get("turns", 1) < 3 or not spot.deck


def test_the_solver_proves_each_through_the_rules_against_any_draw():
    for player in map(PuzzlePlayer, puzzle_ids()):
        assert only_solution(player.attempt.state, player.puzzle.goal) == player.puzzle.solution


def test_the_solver_refuses_a_solution_that_needs_a_lucky_draw():
    hands = ["green1", "green3", "red3", "red3"], ["green1"] * 4
    draws = ["black7", "green1", "black6"]
    game = AllOrNothing(Rules(hands="open"), 2)
    game.play(Shuffle(stacked([*hands[0], *hands[1], *draws], Rules().cards())))
    game.play(Add(0, "green1"))
    game.play(Add(1, "green1"))
    # 2 + 3 + 1 leaves 6, and only the next card in the deck makes that up.
    goal = Finish(turns=2, points=1)
    assert Solver(0, goal).solutions(game, 2) == [Add(0, "green3")]
    assert only_solution(game, goal) is None


def test_the_levels_rise(puzzles):
    def size(puzzle):
        """How many moves the whole tree has, as far as the goal looks."""
        start = spot_of(puzzle)
        rounds = puzzle.get("turns", 1) - (puzzle["goal"] == "finish")
        spots, moves = [start], 0
        for _ in range(rounds * len(start.hands) + (puzzle["goal"] == "finish")):
            spots = [spot.after(move) for spot in spots if spot.count < spot.target for move in spot.moves()]
            moves += len(spots)
        return moves

    by_level = [[p for p in puzzles if p["level"] == level] for level in range(1, 6)]
    assert [{p.get("turns", 1) for p in level} for level in by_level] == [{1}, {1}, {1, 2}, {1, 2}, {3}]
    assert all(spot_of(p).target == 12 and p["goal"] == "finish" for p in by_level[0])
    assert not any(right_moves(spot_of(p), p, p["turns"] - 1) for p in puzzles if p.get("turns", 1) > 1)
    sizes = [median(map(size, level)) for level in by_level]
    assert sizes == sorted(set(sizes))


def test_a_theme_says_what_the_solution_does(puzzles):
    for puzzle in puzzles:
        spot, card = spot_of(puzzle), puzzle["solution"]["card"]
        could_finish = any(spot.count + change == spot.target for change in spot.moves().values())
        waits = could_finish and puzzle.get("turns") != 1
        expected = {"house": "coupon", "double": "double"}.get(card, "wait" if waits else puzzle["goal"])
        assert puzzle["theme"] == expected, puzzle["id"]


def choices(turn):
    return turn.frames[-1].position.seat_views[0].legal


def test_hints_lead_to_the_goal_and_every_other_first_move_is_shown_to_fail():
    for puzzle_id in puzzle_ids():
        player = PuzzlePlayer(puzzle_id)
        seat, goal, turn = player.attempt.seat, player.puzzle.goal, player.turn_after("")
        assert turn.hints.move == player.puzzle.solution
        for place, move in enumerate(choices(turn)):
            if move != player.puzzle.solution:
                wrong = PuzzlePlayer(puzzle_id).turn_after(str(place))
                view = wrong.frames[-1].position.seat_views[0].view
                assert (wrong.on_track, wrong.hints, choices(wrong)) == (False, None, [])
                assert wrong.verdict
                if isinstance(goal, Finish):
                    assert view.scores[seat] < goal.points
                else:
                    assert view.sheet[-1].seat not in (None, seat)
        moves = []
        while not turn.verdict:
            moves.append(str(choices(turn).index(turn.hints.move)))
            turn = PuzzlePlayer(puzzle_id).turn_after(",".join(moves))
        view = turn.frames[-1].position.seat_views[0].view
        assert turn.on_track
        assert len(moves) == goal.turns  # The best defence never gives the pizza up sooner.
        assert view.scores[seat] >= goal.points if isinstance(goal, Finish) else view.turn == seat


def test_the_player_looks_the_same_in_any_seat_and_no_colour_is_shared():
    rooms = [PuzzlePlayer(name).turn_after("").room for name in puzzle_ids(4)]
    own = [seat for room in rooms for seat in room.seats if seat.mine]
    assert len({seat.id for seat in own}) > 1
    assert {(seat.chef, seat.colour) for seat in own} == {(0, 0)}
    assert all(len({seat.colour for seat in room.seats}) == len(room.seats) for room in rooms)


@pytest.mark.parametrize(("theme", "card"), [("coupon", "On the house"), ("double", "Double order")])
def test_a_hint_calls_a_special_card_a_card(puzzles, theme, card):
    puzzle_id = next(p["id"] for p in puzzles if p["theme"] == theme)
    assert PuzzlePlayer(puzzle_id).attempt.hints().card == f"Look at your {card} card."


def test_a_later_move_is_right_whenever_it_still_meets_the_goal(puzzles):
    with_several = 0
    for puzzle in (p for p in puzzles if p["level"] == 5):
        first = PuzzlePlayer(puzzle["id"]).turn_after("")
        opening = choices(first).index(first.hints.move)
        player = PuzzlePlayer(puzzle["id"])
        second = player.turn_after(str(opening))
        accepted = {
            (type(move).__name__.lower(), move.card)
            for place, move in enumerate(choices(second))
            if PuzzlePlayer(puzzle["id"]).turn_after(f"{opening},{place}").on_track
        }
        assert accepted == right_moves(spot_in(player.attempt.state), puzzle, turns=2), puzzle["id"]
        with_several += len(accepted) > 1
    assert with_several


def test_the_daily_puzzle_rises_through_the_week_and_does_not_come_again_for_months():
    monday = date(2027, 1, 4)
    ids = [daily_id(monday + timedelta(days)) for days in range(250)]
    assert [PuzzlePlayer(name).puzzle.level for name in ids[:7]] == [1, 2, 2, 3, 3, 4, 5]
    assert len(set(ids)) == len(ids)
    assert json.loads(run("puzzles", "--daily", "2027-01-05", "--json").stdout)["id"] == ids[1]


def test_a_bad_date_is_named():
    ran = run("puzzles", "--daily", "2027-02-30")
    assert (ran.returncode, ran.stdout) == (1, "")
    assert ran.stderr == "pizzanight: '2027-02-30' is not a date: write it as YYYY-MM-DD\n"


@pytest.mark.parametrize(
    ("moves", "cause"), [("x", "numbers with commas"), ("-1", "numbers"), ("9", "move 9"), ("0,0", "move 0")]
)
def test_moves_that_are_not_on_offer_are_refused(moves, cause):
    with pytest.raises(PizzaNightError, match=cause):
        PuzzlePlayer(puzzle_ids(1)[0]).turn_after(moves)


def test_the_miner_adds_new_puzzles_from_a_seed():
    kept = list(puzzle_file.shipped().values())
    finishes = Counter(line.level for line in kept if line.theme == "finish")
    wanted = {1: {"finish": finishes[1] + 2}, 5: {"finish": finishes[5] + 1}}
    found = mine(kept, wanted, seed=2)
    assert found == mine(kept, wanted, seed=2)
    assert sorted(line.level for line in found) == [1, 1, 5]
    assert not {line.deck for line in found} & {line.deck for line in kept}

"""One test for each rule in docs/all-or-nothing.md, on stacked decks."""

from collections import Counter
from random import Random

import pytest

from pizzanight.errors import IllegalMoveError, RulesError
from pizzanight.games.all_or_nothing import GAME
from pizzanight.games.all_or_nothing.bots import classic_moves
from pizzanight.games.all_or_nothing.events import Add, Pass, Remove, Shuffle, Special, Stop, Swap, Turned
from pizzanight.games.all_or_nothing.rules import Rules

# A leading minus removes. These 31 cards leave 23 of 24 slices, and nothing but green 2s and 3s.
TO_A_DEAD_END = (
    "green1 house green1 double green1 -red1 green1 -red1 green1 green1 green3 -red2 -red2 -red3 black7 "
    "-red3 black6 black6 black6 -black7 -black7 -black7 black5 black5 black5 black5 -black6 -black4 "
    "black4 black4 black4"
)
QUICK_PIZZA = "green3 black6 green3"


def shuffle(game, top=""):
    """Start a round with these cards on top, and the others below them in the box's order."""
    rest = Counter(game.rules.cards()) - Counter(top.split())
    for hand in game.hands:
        rest -= Counter(hand)
    return game.play(Shuffle((*top.split(), *rest.elements())))


def dealt(*hands, then="", **rules):
    game = GAME.start(len(hands), Rules.read(rules))
    shuffle(game, " ".join([*hands, then]))
    return game


def play(game, plays):
    for word in plays.split():
        kind = Remove if word[0] == "-" else Special if word in ("house", "double") else Add
        effects = game.play(kind(game.turn, word.lstrip("-")))
    return effects


def played(plays, players=2, first=0, **rules):
    """A first round stacked so that these cards can be played in turn, and then played."""
    cards = [word.lstrip("-") for word in plays.split()]
    cards += ["green2"] * (4 * players - len(cards))
    hands = [cards[(seat - first) % players : 4 * players : players] for seat in range(players)]
    game = dealt(*map(" ".join, hands), then=" ".join(cards[4 * players :]), **rules)
    play(game, plays)
    return game


def refusal(game, event):
    with pytest.raises(IllegalMoveError) as error:
        game.play(event)
    return str(error.value)


class TestPublishedRules:
    def test_two_to_four_play(self):
        assert [GAME.start(players).players for players in (2, 3, 4)] == [2, 3, 4]
        for players in (1, 5):
            with pytest.raises(RulesError, match="for 2 to 4 players"):
                GAME.start(players)

    def test_the_deck_has_48_cards(self):
        copies = Counter(Rules().cards())
        assert copies.total() == 48
        assert [copies[f"green{n}"] for n in (1, 2, 3)] == [6, 12, 6]
        assert [copies[f"red{n}"] for n in (1, 2, 3)] == [2, 2, 2]
        assert [copies[f"black{n}"] for n in (4, 5, 6, 7)] == [4, 4, 4, 4]
        assert copies["house"] == copies["double"] == 1

    def test_everyone_holds_four_cards_and_a_pizza_has_twelve_slices(self):
        game = GAME.start(3)
        shuffle(game)
        assert ([len(hand) for hand in game.hands], game.count, game.target) == ([4, 4, 4], 0, 12)

    def test_play_opens_with_a_green_card(self):
        game = dealt("black5 green2 house red1", "green1 green1 green1 green1")
        assert game.legal == [Add(0, "green2")]
        for event in (Add(0, "black5"), Special(0, "house")):
            assert refusal(game, event) == "a round opens by adding a green card"

    def test_green_adds_and_red_removes(self):
        game = played("green3 -red2")
        assert game.count == 1
        game = dealt("green3 green1 green1 green1", "red1 green2 green2 green2")
        play(game, "green3")
        assert set(game.legal) == {Remove(1, "red1"), Add(1, "green2")}

    def test_black_adds_or_removes_as_its_player_says(self):
        assert played("green3 green2 black4").count == 9
        assert played("green3 green2 -black4").count == 1

    def test_on_a_turn_you_play_one_card_and_draw_one(self):
        game = dealt("green3 red1 red2 red3", "green1 green1 green1 green1", then="black7")
        play(game, "green3")
        assert (game.centre, game.hands[0], game.turn) == (["green3"], ["red1", "red2", "red3", "black7"], 1)

    def test_the_sum_is_said(self):
        [effect] = play(played("green3"), "green2")
        assert GAME.tell(effect, ["Ada", "Bo"]) == "Bo plays green 2: 3 + 2 = 5."

    def test_the_count_never_goes_below_zero_or_above_the_target(self):
        game = dealt("green3 black7 green1 green1", "green3 red1 red1 red2")
        play(game, "green3 green3")
        assert refusal(game, Add(0, "black7")) == "6 + 7 is more than 12"
        assert refusal(game, Remove(0, "black7")) == "6 - 7 is less than 0"
        assert played("green3 -red3").count == 0

    def test_landing_on_the_target_scores_a_point_for_each_card_in_the_centre(self):
        assert played(QUICK_PIZZA).scores == [3, 0]
        assert played("green3 -red1 green3 black7").scores == [0, 4]

    def test_on_the_house_doubles_the_points_of_whoever_played_it(self):
        assert played("green3 house green2 black7").scores == [0, 8]

    def test_on_the_house_is_wasted_if_another_player_finishes(self):
        assert played("green3 house green1 green1 black7").scores == [5, 0]

    def test_double_order_makes_this_pizza_24_slices(self):
        game = played("green3 double green2 black7")
        assert (game.count, game.target, game.scores) == (12, 24, [0, 0])
        game = played("green3 double green2 black7 black6 black6")
        assert game.scores == [0, 6]
        shuffle(game)
        assert game.target == 12

    def test_hands_are_kept_and_all_other_cards_are_shuffled(self):
        game = played(QUICK_PIZZA)
        kept = [hand[:] for hand in game.hands]
        game.play(game.chance(Random(1)))
        assert (game.hands, len(game.deck), game.centre, game.round) == (kept, 40, [], 2)

    def test_simple_shows_only_your_own_hand(self):
        game = played("green1")
        assert game.view(1).hands == [None, game.hands[1]]
        assert game.view(None).hands == [None, None]

    def test_challenge_lays_all_hands_face_up(self):
        game = played("green1", hands="open")
        assert game.view(1).hands == game.view(None).hands == game.hands

    def test_play_goes_on_for_as_long_as_the_table_likes(self):
        game, rng = GAME.start(2, Rules.read({"points": None})), Random(1)
        while game.round < 60:
            game.play(rng.choice(game.legal) if game.legal else game.chance(rng))
        assert not game.over
        assert max(game.scores) > 40


class TestDesignersSettlements:
    def test_each_seat_in_turn_fills_its_hand_from_the_top(self):
        game = dealt("green1 red1 red2 red3", "black4 black5 black6 black7")
        assert game.hands == [["green1", "red1", "red2", "red3"], ["black4", "black5", "black6", "black7"]]

    def test_a_black_card_may_open_if_the_table_says_so(self):
        game = dealt("black5 green2 house red1", "green1 green1 green1 green1", opening="green-or-black")
        assert game.legal == [Add(0, "black5"), Add(0, "green2")]

    def test_a_seat_with_no_opening_card_is_skipped(self):
        game = dealt("black4 black5 red1 house", "black4 black5 red1 double", "red2 red2 red3 green3")
        assert game.legal == [Add(2, "green3")]

    def test_the_seat_after_the_finisher_opens_the_next_round_with_a_green_card(self):
        game = played("green3 green1 green1 green1 black6", players=3)
        assert game.scores == [0, 5, 0]
        shuffle(game)
        assert game.turn == 2
        assert all(move.card.startswith("green") for move in game.legal)

    def test_if_nobody_can_open_a_card_is_turned_from_the_deck(self):
        game = GAME.start(2)
        hands = "black4 black4 red1 house black5 black5 red1 double"
        effects = shuffle(game, f"{hands} red2 black7 green3 red3")
        assert effects[-1] == Turned("green3", 3, ["red2", "black7"])
        assert (game.centre, game.count, game.turn) == (["green3"], 3, 0)
        assert (game.deck[0], game.deck[-2], game.deck[-1]) == ("red3", "red2", "black7")
        assert set(game.legal) == {Add(0, "black4"), Remove(0, "red1"), Special(0, "house")}
        play(game, "black4 black5")
        assert game.scores == [0, 3]

    def test_special_cards_lie_in_the_centre_and_leave_the_count_alone(self):
        game = played("green3 house double")
        assert (game.count, game.centre) == (3, ["green3", "house", "double"])

    def test_a_player_with_a_legal_play_must_make_one(self):
        game = played("green1")
        for event in (Swap(1, "green2"), Pass(1)):
            assert refusal(game, event) == "a player with a legal play must make one"

    def test_with_no_play_a_card_is_swapped_under_the_deck(self):
        game = dealt("green3 green1 red1 red2", "black7 green2 green2 green3", then="red3 green3 red3 house")
        play(game, "green3 black7 green1")
        assert game.legal == [Swap(1, "green2"), Swap(1, "green3")]
        game.play(Swap(1, "green2"))
        assert (game.deck[-1], game.hands[1][-1], game.turn, game.count) == ("green2", "house", 0, 11)

    def test_with_the_deck_empty_nobody_draws_and_a_stuck_player_passes(self):
        none = dict.fromkeys(Rules().copies(), 0)
        deck = none | {"green1": 2, "green3": 1, "black7": 2, "green2": 4}
        game = dealt("green3 green1 green1 black7", "black7 green2 green2 green2", deck=deck)
        play(game, "green3 black7 green1")
        assert ([len(hand) for hand in game.hands], game.legal) == ([3, 3], [Pass(1)])
        game.play(Pass(1))
        play(game, "green1")
        assert game.scores == [4, 0]
        assert shuffle(game)[0].drawn == [2, 1]

    def test_the_finisher_still_draws(self):
        assert len(played(QUICK_PIZZA).hands[0]) == 4

    def test_challenge_scores_as_simple_does(self):
        assert played(QUICK_PIZZA, hands="open").scores == [3, 0]

    @pytest.mark.parametrize(
        ("rules", "over"),
        [
            ({"points": 3}, True),
            ({"points": 4}, False),
            ({"rounds": 1}, True),
            ({"rounds": 2}, False),
            ({"points": 3, "rounds": 2}, True),
            ({"points": 4, "rounds": 1}, True),
        ],
    )
    def test_the_game_ends_at_the_points_or_the_rounds_whichever_comes_first(self, rules, over):
        game = played(QUICK_PIZZA, **rules)
        assert (game.over, game.winners) == (over, [0] if over else [])

    def test_the_goal_is_40_points_unless_rounds_are_given(self):
        assert (Rules.read({}).points, Rules.read({"rounds": 9}).points) == (40, None)


class TestOurRulings:
    def test_a_round_is_void_as_soon_as_no_card_anywhere_can_be_played(self):
        game = played(TO_A_DEAD_END)
        assert (game.count, len(game.deck), game.turn, game.scores) == (23, 9, None, [0, 0])
        assert game.sheet[-1].seat is None

    def test_a_round_goes_on_while_the_deck_holds_a_playable_card(self):
        game = played(TO_A_DEAD_END, deck={"red4": 1})
        assert game.deck[-1] == "red4"
        assert all(isinstance(move, Swap) for move in game.legal)
        assert game.turn == 1

    def test_a_void_round_counts_as_a_round(self):
        assert played(TO_A_DEAD_END, rounds=1).over

    @pytest.mark.parametrize("first", [0, 1], ids=["opener played first", "opener was skipped"])
    def test_after_a_void_round_the_seat_after_its_opener_opens(self, first):
        game = played(TO_A_DEAD_END, first=first)
        assert game.turns[0].seat == first
        shuffle(game)
        assert (game.round, game.turn) == (2, 1)

    @pytest.mark.parametrize(("plays", "winners"), [("green1", [0, 1]), (QUICK_PIZZA, [0])])
    def test_the_host_stops_an_endless_game_at_any_point(self, plays, winners):
        game = played(plays, points=None)
        assert Stop() not in game.legal
        game.play(Stop())
        assert (game.over, game.winners, game.turn) == (True, winners, None)
        assert refusal(game, Stop()) == "the game is over"

    def test_a_game_with_a_set_end_cannot_be_stopped(self):
        assert refusal(played("green1"), Stop()) == "only a game with no set end can be stopped"

    def test_equal_scores_share_the_win(self):
        game = dealt("green3 green3 black6 red1", "black6 green3 green3 red1", rounds=2)
        play(game, QUICK_PIZZA)
        shuffle(game)
        *_, ended = play(game, QUICK_PIZZA)
        assert (game.scores, game.winners) == ([3, 3], [0, 1])
        assert GAME.tell(ended, ["Ada", "Bo"]) == "Ada and Bo share the win!"


@pytest.mark.parametrize(
    ("hand", "best"),
    [
        ("black7 house double red1", Add(0, "black7")),
        ("green1 house double red1", Special(0, "house")),
        ("green1 green2 double red1", Special(0, "double")),
        ("green1 green2 black4 red1", Remove(0, "red1")),
    ],
    ids=["finishes", "then On the house", "then Double order", "then leaves the least danger"],
)
def test_the_classic_bot(hand, best):
    first, *others = hand.split()
    game = dealt(f"green3 {' '.join(others)}", "green2 green2 green2 green2", then=first)
    play(game, "green3 green2")
    assert classic_moves(game.view(0), game.legal) == [best]

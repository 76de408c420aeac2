"""Each game's measures, on positions small enough to count by eye."""

from collections import Counter

from pizzanight.games import find_game
from pizzanight.games.all_or_nothing.events import Add, Served, Shuffle
from pizzanight.games.slice.events import Deal, Flip, Place, Slap
from pizzanight.lab.measures import DealNotebook

ALL_OR_NOTHING, SLICE = find_game("all-or-nothing"), find_game("slice")


def stacked(rules, top):
    return (*top, *(Counter(rules.cards()) - Counter(top)).elements())


def watched(game, rules, events):
    state, notebook = game.start(2, rules), DealNotebook()
    observer = game.study.observer(state, notebook)
    for event in events:
        observer.see(state.play(event))
    return notebook.totals


def test_a_wait_that_loses_the_pizza_costs_what_was_on_offer():
    rules = ALL_OR_NOTHING.rules(slices=4, hand_size=2)
    deck = stacked(rules, ["green2", "green1", "green2", "green1"])
    totals = watched(
        ALL_OR_NOTHING, rules, [Shuffle(deck), Add(0, "green2"), Add(1, "green1"), Add(0, "green1")]
    )
    assert totals["declined"] == [1, 2]
    assert totals["waiting_wins"] == [0, 1]
    assert totals["waiting_earns"] == [-2, 1]
    assert totals["waiting_lead"] == [-5, 1]  # 3 behind, where it could have been 2 ahead.
    assert totals["points_per_round"] == totals["cards_per_round"] == [3, 1]
    assert totals["worth_green2"] == [0, 2]  # Winner and loser each held one.


def test_a_card_is_worth_its_holders_lead():
    rules = ALL_OR_NOTHING.rules(slices=4, hand_size=1)
    deck = stacked(rules, ["green1", "green3"])
    totals = watched(ALL_OR_NOTHING, rules, [Shuffle(deck), Add(0, "green1"), Add(1, "green3")])
    assert (totals["worth_green1"], totals["worth_green3"]) == ([-2, 1], [2, 1])


def test_idle_cards_and_chains():
    rules = SLICE.rules()
    # Neither of the first two orders wants onion.
    deck = stacked(rules, ["mushroom", *["onion"] * 15, "onion", "pepperoni"])
    deal = Deal(deck, tuple(rules.orders()), drawer=0)
    totals = watched(SLICE, rules, [deal, Flip(), Flip(), Slap(0), Place(0, 0), Place(0, 2)])
    assert totals["idle_cards"] == [1, 2]
    assert totals["chain_length"] == [2, 1]
    assert totals["idle_discards"] == [1, 1]


def test_lead_changes_pass_over_ties_and_a_comeback_starts_from_behind():
    notebook = DealNotebook()
    for scores in ([5, 0], [9, 0], [9, 9], [9, 12]):
        notebook.note_standing(scores)
    notebook.note_tension(winners=[1])
    assert (notebook.totals["lead_changes"], notebook.totals["comebacks"]) == ([1, 1], [1, 1])


def test_a_shared_win_is_split():
    notebook = DealNotebook()
    notebook.note_wins(ALL_OR_NOTHING, ["easy", "easy", "classic"], seating=[2, 0, 1], winners=[0, 1])
    shares = {key: won / out_of for key, (won, out_of) in notebook.totals.items()}
    assert [shares[f"wins_bot_{place}"] for place in range(3)] == [0.5, 0, 0.5]
    assert shares["skill_classic_easy"] == 2 / 3


def test_tips_are_counted_and_set_against_all_points():
    rules = ALL_OR_NOTHING.rules(slices=4, hand_size=2, tip=5, points=None, rounds=1)
    deck = stacked(rules, ["green2", "green1", "green2", "green1"])
    totals = watched(
        ALL_OR_NOTHING, rules, [Shuffle(deck), Add(0, "green2"), Add(1, "green1"), Add(0, "green1")]
    )
    assert (totals["tips"], totals["tip_share"]) == ([1, 1], [5, 8])


def test_carried_cards_are_those_of_the_void_rounds_before_a_pizza():
    state, notebook = ALL_OR_NOTHING.start(2, ALL_OR_NOTHING.rules(carry_over=True)), DealNotebook()
    ALL_OR_NOTHING.study.observer(state, notebook).see(
        [Served(1, None, 9, 0, False), Served(2, 0, 4, 13, False, carried=9), Served(3, 1, 5, 5, False)]
    )
    assert (notebook.totals["carried_pizzas"], notebook.totals["carried_cards"]) == ([1, 2], [9, 1])

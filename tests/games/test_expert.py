"""All or Nothing's `expert`, and the coach."""

import re
from collections import deque
from random import Random

import numpy as np
import pytest

from pizzanight.games import GAMES
from pizzanight.games.all_or_nothing.ai.batch import KINDS, move_number
from pizzanight.games.all_or_nothing.ai.batch_games import Games
from pizzanight.games.all_or_nothing.ai.chances import chart
from pizzanight.games.all_or_nothing.ai.expert import rate
from pizzanight.games.all_or_nothing.ai.features import features
from pizzanight.games.all_or_nothing.ai.hints import explain
from pizzanight.games.all_or_nothing.bots import count_after
from pizzanight.games.all_or_nothing.cards import spoken
from pizzanight.games.all_or_nothing.events import Add, Pass, Remove, Shuffle
from tests.support.bot_games import HOUSE_RULES, positions, wins

GAME = GAMES["all-or-nothing"]


def log_odds(view, seed):
    guess = Games.carry_on(view, 1, np.random.default_rng(seed))
    return rate(guess, guess.options()).tolist()


@pytest.mark.parametrize("players", [2, 4])
def test_changing_the_hidden_cards_changes_neither_its_move_nor_its_inputs(players):
    rng, expert = Random(0), GAME.level("expert").make(Random(0))
    for state in positions(["classic"] * players, {"rounds": 2}, players):
        if state.over:
            break
        seat, view = state.turn, state.view(state.turn)
        move, chances = expert.choose(view, state.legal), log_odds(view, 0)
        others = [hand for owner, hand in enumerate(state.hands) if owner != seat]
        hidden = [card for place in (*others, state.deck) for card in place]
        rng.shuffle(hidden)
        kept = state.hands, state.deck
        state.hands = [h if o == seat else [hidden.pop() for _ in h] for o, h in enumerate(state.hands)]
        state.deck = deque(hidden)
        assert expert.choose(state.view(seat), state.legal) == move
        # A peek would seldom change the move, but always its rating.
        assert log_odds(state.view(seat), 1) == chances
        state.hands, state.deck = kept

        guesses = Games.carry_on(view, 8, np.random.default_rng(1))
        assert (guesses.hands != guesses.hands[0]).any()
        seen = features(guesses, guesses.options())
        assert (seen.positions == seen.positions[0]).all()
        assert (seen.moves.reshape(8, -1) == seen.moves.reshape(8, -1)[0]).all()


def test_it_beats_classic():
    assert wins(["expert", "classic"], {}, 60) >= 42


@pytest.mark.parametrize("settings", HOUSE_RULES)
def test_under_house_rules_it_plays_legally_and_beats_random(settings):
    assert wins(["expert", "random"], settings, 60) >= 39  # By luck alone, about once in a hundred.


@pytest.mark.parametrize("settings", [{}, {"rounds": 4, "scoring": "pizza"}])
def test_batched_games_keep_score_and_deal_as_the_rules_do(settings):
    noise, events = np.random.default_rng(0), []
    for seed in range(4):
        before = None
        for state in positions(["classic"] * 3, settings, seed, events):
            if before:
                games, view = before
                move = next(event for event in reversed(events) if not isinstance(event, Shuffle))
                over = games.play_on(games.options(), np.array([move_number(view, move)]), noise)
                assert (games.scores[0].tolist(), len(over)) == (state.scores, state.over)
                held = np.bincount(games.hands.ravel(), minlength=len(KINDS))
                ring = np.roll(games.deck[0], -games.top[0])[: games.deck_size[0]]
                if isinstance(events[-1], Shuffle):
                    assert (held + np.bincount(ring, minlength=len(KINDS)) == games.left[0]).all()
            if not state.over:
                view = state.view(state.turn)
                before = Games.carry_on(view, 1, noise), view


def stacked(*hands, rest=()):
    state = GAME.start(2)
    cards = state.rules.cards()
    top = [*hands[0], *hands[1], *rest]
    for card in top:
        cards.remove(card)
    state.play(Shuffle((*top, *cards)))
    return state


ADA, BO = ["green3", "green3", "red3", "green2"], ["black6", "green3", "black4", "red1"]
TO_NINE = [Add(0, "green3"), Add(1, "black6")]


def test_a_hint_is_made_from_the_real_numbers():
    state = stacked(ADA, BO)
    for move in TO_NINE:
        state.play(move)
    view = state.view(0)
    assert (
        explain(view, state.legal, Add(0, "green3"))
        == "Finish the pizza with your green 3. It scores 3 points."
    )
    assert explain(view, state.legal, Remove(0, "red3")) == (
        "Finishing now scores 3 points, so wait. Go to 6 with your red 3. "
        "Only 3 of the 42 cards you can't see would finish the pizza."
    )


@pytest.mark.parametrize("hands", ["hidden", "open"])
def test_every_hint_is_the_masters_move_in_short_sentences_that_the_rules_bear_out(hands):
    for state in positions(["easy", "classic"], {"hands": hands, "rounds": 6}, 2):
        if not state.over:
            advice = GAME.coach.advise(view := state.view(state.turn), state.legal)
            assert advice.move == GAME.level("master").make(Random(0)).choose(view, state.legal)
            assert re.fullmatch(r"([A-Z\d][^.!]{12,70}[.!] ?){1,4}", advice.why)
            assert what_would_happen(state, advice.move) in advice.why.lower()


def what_would_happen(state, move):
    if isinstance(move, Pass):
        return "you pass"
    after, card = state.copy(), spoken(move.card).lower()
    after.play(move)
    if points := sum(after.scores) - sum(state.scores):
        return f"finish the pizza with your {card}. it scores {points} point"
    return f"go to {after.count} with your {card}" if after.count != state.count else card


def test_a_player_who_follows_the_hints_beats_classic():
    def wins_with_hints(seed):
        rng, state = Random(seed), GAME.start(2)
        choosers = [lambda *seen: GAME.coach.advise(*seen).move, GAME.level("classic").make(rng).choose]
        while not state.over:
            seat = state.to_move()
            state.play(state.chance(rng) if seat is None else choosers[seat](state.view(seat), state.legal))
        return state.winners == [0]

    assert sum(map(wins_with_hints, range(40))) >= 28  # By luck alone, about once in a hundred.


def test_moments_are_where_someone_held_back_and_where_red_took_a_pizza_away():
    deal = stacked(ADA, BO)
    events = [Shuffle((*ADA, *BO, *deal.deck)), *TO_NINE, Remove(0, "red3")]
    assert [(m.topic, m.step, m.text) for m in GAME.coach.moments(deal.rules, ["Ada", "Bo"], events)] == [
        ("waiting", 4, "Round 1: Ada could have finished for 3 points, and waited."),
        ("red", 4, "Round 1: Ada played red 3 just when Bo could have finished."),
    ]


def test_a_review_charts_every_step_and_blames_only_the_careless_player():
    events = []
    state = deque(positions(["master", "random"], {"points": 30}, 5, events))[-1]
    review = GAME.coach.review(state.rules, 2, events)
    assert len(review.chances) == len(events)
    assert all(sum(shares) == pytest.approx(1, abs=0.002) for shares in review.chances)
    assert review.chances[-1] == [seat in state.winners for seat in range(2)]
    assert {mistake.seat for mistake in review.mistakes} == {1}
    assert all(events[m.step - 1] == m.played != m.better.move for m in review.mistakes)


def test_a_player_who_can_win_with_the_next_card_is_rated_certain():
    def can_win(state):
        seat = state.turn
        finishes = any(count_after(state.count, move) == state.target for move in state.legal)
        return finishes and state.scores[seat] + state.view(seat).prizes[seat] >= 40

    events = []
    state = next(filter(can_win, positions(["classic"] * 3, {}, 1, events)))
    assert chart(state.rules, 3, events)[-1][state.turn] == 1


@pytest.mark.parametrize("players", [2, 4])
def test_the_chart_beats_a_blind_guess_and_never_looks_ahead(players):
    errors = []
    for seed in range(30):
        events = []
        state = deque(positions(["classic"] * players, {}, seed, events))[-1]
        chances, won = chart(state.rules, players, events), np.isin(range(players), state.winners)
        errors += [((np.array(shares) - won) ** 2).sum() for shares in chances[:-1]]
    assert np.mean(errors) < 0.95 * (1 - 1 / players)
    assert np.array(chart(state.rules, players, events[:3])) == pytest.approx(
        np.array(chances[:3]), abs=0.002
    )

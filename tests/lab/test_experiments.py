import re
from dataclasses import replace

import pytest

from pizzanight.errors import RulesError
from pizzanight.games import GAMES, find_game
from pizzanight.games.all_or_nothing.events import Shuffle
from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.lab import playing, running
from pizzanight.lab.experiments import compare, simulate

ALL_OR_NOTHING, SLICE = find_game("all-or-nothing"), find_game("slice")
STANDARD = ALL_OR_NOTHING.rules()


def test_the_designers_figures_for_two_players():
    rules = ALL_OR_NOTHING.rules(opening="green-or-black")
    measures = simulate(ALL_OR_NOTHING, rules, ["classic"] * 2, games=600, jobs=1).measures
    for key, known in {"cards_per_round": 15.9, "rounds": 4.4, "void_rounds": 0.059}.items():
        assert measures[key].low < known < measures[key].high


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_exactly_the_games_asked_for_and_every_figure_within_its_interval(game):
    bots = [game.usual_bot, "easy", "easy"]
    results = simulate(game, game.rules(), bots, games=20, jobs=1)
    assert (results.games, results.deals, results.unfinished, results.stopped) == (20, 7, 0, None)
    assert sum(results.games_by_minutes.values()) == 20
    assert [bot.name for bot in results.bots] == bots
    assert sum(bot.win_rate for bot in results.bots) == pytest.approx(1)
    assert results.measures["moves"].value == results.moves / 20
    figures = [figure for figure in results.measures.values() if figure.low is not None]
    assert len(figures) > 15
    assert all(f.low <= f.value <= f.high and "{" not in f.sentence for f in figures)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_one_seed_gives_the_same_figures_on_any_number_of_workers(game, monkeypatch):
    def figures(**how):
        return simulate(game, game.rules(), [game.usual_bot, "easy"], games=41, **how)

    alone = figures(jobs=1)
    monkeypatch.setattr(running, "WORTH_SHARING_SECONDS", 0)
    monkeypatch.setattr(running, "BATCH_SECONDS", 0.001)
    assert figures(jobs=3) == alone
    assert figures(jobs=1, seed=1).moves != alone.moves


def test_changing_a_bot_changes_no_deal(monkeypatch):
    def decks(bots):
        seen = []

        class Watched(AllOrNothing):
            def play(self, event):
                if isinstance(event, Shuffle):
                    seen.append(event.deck)
                return super().play(event)

        game = replace(ALL_OR_NOTHING, state=Watched)
        monkeypatch.setitem(GAMES, game.id, game)
        simulate(game, game.rules(points=None, rounds=2), bots, games=6, jobs=1)
        return seen

    ours, theirs = decks(["classic", "easy"]), decks(["random", "random"])
    assert ours[::2] == theirs[::2]
    assert ours[0] == ours[2] != ours[4]
    for one, other in zip(ours[1::2], theirs[1::2], strict=True):
        # Later decks lack the cards that were kept. The rest lie in the same order.
        shared = {card for card in one if one.count(card) == other.count(card)}
        assert len(shared) > 2
        assert [card for card in one if card in shared] == [card for card in other if card in shared]


def test_a_game_with_no_measures_of_its_own_still_simulates(monkeypatch):
    game = replace(ALL_OR_NOTHING, study=None)
    monkeypatch.setitem(GAMES, game.id, game)
    results = simulate(game, STANDARD, ["easy", "classic"], games=4, jobs=1)
    assert list(results.groups()) == ["Wins by bot", "Wins by seat", "Skill depth", "Length", "Tension"]


def test_a_game_past_the_limit_is_counted_as_unfinished(monkeypatch):
    monkeypatch.setattr(playing, "LONGEST_GAME", 60)
    results = simulate(ALL_OR_NOTHING, STANDARD, ["classic", "easy"], games=40, jobs=1)
    assert 0 < results.unfinished < results.games == 40
    assert results.measures["moves"].value <= 60
    assert sum(bot.win_rate for bot in results.bots) == pytest.approx(1)


def test_a_difference_is_told_in_its_measures_own_words():
    variants = {"12": STANDARD, "8": ALL_OR_NOTHING.rules(slices=8)}
    told = compare(ALL_OR_NOTHING, variants, ["classic"] * 2, games=200, jobs=1).variants[1].differences
    shorter = r"A round puts [\d.]+ cards in the centre\. That is down from [\d.]+, a real difference\."
    assert re.fullmatch(shorter, told["cards_per_round"].sentence)


def test_rules_with_no_end_are_refused():
    with pytest.raises(RulesError, match="until the host stops"):
        simulate(ALL_OR_NOTHING, ALL_OR_NOTHING.rules(points=None), ["easy", "easy"])


def test_a_deck_that_so_many_players_could_not_finish_is_refused():
    small = SLICE.rules(copies=4, combos=0, slots=4)
    assert simulate(SLICE, small, ["medium"] * 2, games=2, jobs=1).games == 2
    with pytest.raises(RulesError, match="5 players need 10 copies"):
        simulate(SLICE, small, ["medium"] * 5, games=2, jobs=1)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_time_limit_returns_what_is_done(jobs):
    results = simulate(ALL_OR_NOTHING, STANDARD, ["easy", "easy"], games=10**8, jobs=jobs, seconds=1)
    assert results.stopped == "time limit"
    assert 0 < results.games == 2 * results.deals


def test_ctrl_c_returns_what_is_done():
    def interrupt(played, games):
        if played >= 10:
            raise KeyboardInterrupt

    results = simulate(ALL_OR_NOTHING, STANDARD, ["easy", "easy"], jobs=1, progress=interrupt)
    assert results.stopped == "interrupted"
    assert 10 <= results.games < results.games_asked


def test_side_experiments_add_figures_and_change_none():
    def figures(deep):
        return simulate(SLICE, SLICE.rules(pizzas=1), ["expert"] * 6, games=240, deep=deep, jobs=1)

    plain, deep = figures(False), figures(True)
    assert (deep.games, deep.moves) == (plain.games, plain.moves)
    assert all(deep.measures[key] == figure for key, figure in plain.measures.items())
    assert all(deep.measures[key].low > 0.5 for key in ("ladder_medium", "ladder_expert"))
    assert deep.measures["worth_50_ms"].low > 0


def test_a_rule_that_changes_only_the_pace_changes_only_the_minutes():
    variants = {"normal": SLICE.rules(), "slow": SLICE.rules(flip_seconds=6)}
    slow = compare(SLICE, variants, ["expert", "expert"], games=40, jobs=1).variants[1]
    assert [key for key, gap in slow.differences.items() if gap.real or gap.value] == ["minutes"]
    assert slow.differences["minutes"].real


def test_a_comparison_holds_the_figures_of_a_plain_simulation():
    one_point = ALL_OR_NOTHING.rules(scoring="pizza", points=3)
    bots = ["classic", "easy"]
    other = compare(ALL_OR_NOTHING, {"a": STANDARD, "b": one_point}, bots, games=40, jobs=1).variants[1]
    assert other.results == simulate(ALL_OR_NOTHING, one_point, bots, games=40, jobs=1)
    assert other.differences["points_per_round"].real
    assert not other.differences["wins_seat_0"].real

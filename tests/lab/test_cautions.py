"""What the lab leaves out and what it warns of, in the terminal, the report and the JSON alike."""

import json
from collections import Counter
from html import unescape

import pytest

from pizzanight import house_rules
from pizzanight.cli import summaries
from pizzanight.games import GAMES
from pizzanight.lab import charts
from pizzanight.lab.cautions import about_length
from pizzanight.lab.experiments import compare, simulate
from pizzanight.lab.report import comparison_report, simulation_report
from pizzanight.lab.results import SHARE, Comparison
from pizzanight.lab.sums import Sums

GAME = GAMES["all-or-nothing"]
WAITING = {"declined", "waiting_wins", "waiting_earns", "waiting_lead"}


@pytest.fixture
def told(capsys, monkeypatch):
    """Gives the terminal's text, the report's and the JSON. Charts are slow, and tested elsewhere."""
    for chart in ("bars", "histogram"):
        monkeypatch.setattr(charts, chart, lambda *_: "")

    def tell(found):
        two = isinstance(found, Comparison)
        (summaries.print_comparison if two else summaries.print_results)(found)
        terminal = " ".join(capsys.readouterr().out.split())
        summaries.print_json(found)
        report = unescape((comparison_report if two else simulation_report)(found))
        return terminal, report, json.loads(capsys.readouterr().out)

    return tell


def against_standard(bots, games=6, **changes):
    return compare(GAME, {"A": GAME.rules(), "B": GAME.rules.read(changes)}, bots, games=games, jobs=1)


def moot_in(results):
    return {key for key, figure in results.measures.items() if figure.moot}


def test_bots_that_never_wait_get_advice_in_place_of_the_waiting_measures(told):
    *texts, data = told(against_standard(["classic", "patient:2"], slices=8))
    for text in texts:
        assert "Finishes declined" not in text
        assert text.count("To measure it, seat patient") == 1
    changed = data["variants"][1]
    assert {key for key, figure in changed["results"]["measures"].items() if figure["moot"]} == WAITING
    assert "seat patient" in changed["differences"]["declined"]["sentence"]
    assert f"of the {len(changed['differences']) - 1} looked at" in texts[0]


def test_the_advised_bot_does_move_them():
    assert moot_in(simulate(GAME, GAME.rules(), ["classic", "patient:12"], games=6, jobs=1)) == set()


def test_waiting_is_reported_for_every_rule_set_if_it_happens_under_one():
    variants = {"never": GAME.rules(), "often": GAME.rules(slices=4)}
    never, often = compare(GAME, variants, ["classic", "patient:3"], games=6, jobs=1).variants
    assert never.results.measures["declined"].value == 0 < often.results.measures["declined"].value
    assert moot_in(never.results) == set()


@pytest.mark.parametrize(
    ("game", "bot", "other"), [(GAME, "easy", "classic"), (GAMES["slice"], "medium", "expert")]
)
def test_copies_of_one_bot_are_not_ranked(told, game, bot, other):
    results = simulate(game, game.rules(), [bot, bot], games=2, jobs=1)
    assert moot_in(results) == {"wins_bot_0", "wins_bot_1"}
    *texts, data = told(results)
    assert all(f"{bot} #1" not in text and f"another bot too, such as {other}." in text for text in texts)
    assert sum(each["win_rate"] for each in data["bots"]) == 1


def test_a_rule_that_the_bots_ignore_is_not_passed_off_as_harmless(told):
    ignored = against_standard(["easy", "random"], hands="open")
    assert all("these bots take no notice of it" in str(text) for text in told(ignored))
    assert against_standard(["classic", "easy"], hands="open").variants[1].cautions == []


def test_a_game_of_an_hour_is_warned_of(told):
    results = simulate(GAME, GAME.rules(points=900), ["classic", "classic"], games=2, jobs=1)
    warning = f"would last an hour or more at a table: about {results.measures['minutes'].value:.0f} minutes."
    assert all(warning in str(text) for text in told(results))


@pytest.mark.parametrize(
    ("lengths", "unfinished", "warnings"),
    [
        ({59: 10}, 0, []),
        ({20: 19, 60: 1}, 0, []),
        ({20: 7, 60: 2}, 1, ["30% of games would last an hour or more at a table."]),
        ({}, 10, ["100% of games would last an hour or more at a table."]),
    ],
)
def test_so_is_one_that_often_lasts_an_hour(lengths, unfinished, warnings):
    games = Counter(games=sum(lengths.values()) + unfinished, unfinished=unfinished)
    sums = Sums(counts=games, games_by_minutes=Counter(lengths))
    for minutes in Counter(lengths).elements():
        sums.take({"minutes": [minutes, 1]}, {})
    assert list(about_length(sums)) == warnings


@pytest.mark.parametrize(("sets", "goal"), [([], 40), (["points=25"], 25), (["rounds=5"], None)])
def test_a_sweep_of_rounds_leaves_the_points_goal_as_it_was(sets, goal):
    swept = house_rules.sweep(GAME, house_rules.load(GAME, None, sets), "rounds", "2,4", most=2)
    assert [(rules.rounds, rules.points) for rules in swept.variants.values()] == [(2, goal), (4, goal)]


def test_a_comparison_says_when_rounds_have_lifted_the_goal(told):
    warning = "drop 'Points to win: 40'. To keep it, also set points=40."
    assert all(warning in str(text) for text in told(against_standard(["classic", "easy"], rounds=1)))
    assert against_standard(["classic", "easy"], rounds=1, points=40).variants[1].cautions == []


def test_two_deals_give_no_impossible_interval_anywhere():
    standard, changed = against_standard(["classic", "classic"], games=4, rounds=3).variants
    gap = changed.differences["void_rounds"]
    assert (gap.low, gap.high) == (-1, 1)
    assert standard.results.measures["moves"].low == 0
    game = GAMES["slice"]
    edge = simulate(game, game.rules(pizzas=1), ["expert"] * 2, games=4, deep=True, jobs=1)
    shares = [figure for figure in edge.measures.values() if figure.unit == SHARE and figure.low is not None]
    assert all(-1 <= figure.low <= figure.high <= 1 for figure in shares)


def test_the_measures_of_a_new_rule_are_shown_though_the_standard_game_lacks_them(told):
    comparison = against_standard(["patient:12", "classic"], tip=5, carry_over=True)
    terminal, report, _ = told(comparison)
    new = report.split("<h2>New with these rules")[1].split("<h2>Could be luck")[0]
    assert comparison.variants[1].results.measures["tip_share"].sentence in new
    assert "Tips a game" in terminal
    assert "passes up any pizza of fewer than 12 cards" in report


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_bot_is_described(game):
    assert all(game.level(name).about.endswith(".") for name in [*game.bots, *game.lab_bots])

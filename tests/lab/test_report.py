"""The HTML reports say what was found, and nothing in them comes from elsewhere."""

import re
from html import unescape

import pytest
from msgspec.structs import replace

from pizzanight.games import GAMES
from pizzanight.lab import charts
from pizzanight.lab.charts import Mark, bars, line
from pizzanight.lab.experiments import compare, simulate
from pizzanight.lab.report import comparison_report, simulation_report

AWKWARD = '<i>$\\x$ & "披萨"'
GAME = GAMES["all-or-nothing"]


def charts_in(page):
    return re.findall(r"<svg.*?</svg>", page, re.DOTALL)


def words_in(chart):
    return [unescape(words) for words in re.findall(r"<text[^>]*>([^<]*)</text>", chart)]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_report_stands_alone_and_tells_every_measure(game):
    results = simulate(game, game.rules(name=AWKWARD), [game.usual_bot] * 2, games=20, jobs=1)
    page = simulation_report(results)
    assert all(figure.sentence in unescape(page) for figure in results.measures.values())
    assert len(re.findall(r"</svg>\s*<figcaption>\s*<p>\w", page)) == len(charts_in(page)) > 5
    assert all(re.match("#|data:", link) for link in re.findall(r'(?:href=|src=|url\()"?([^")]+)', page))
    assert AWKWARD in unescape(page)
    assert "<i>" not in page


def test_real_differences_are_set_apart_from_luck():
    variants = {"Standard": GAME.rules(), AWKWARD: GAME.rules(points=10)}
    page = comparison_report(compare(GAME, variants, ["classic"] * 2, games=60, jobs=1))
    real, luck = page.split("<h2>Real differences")[1].split("<h2>Could be luck")
    assert "<h3>Moves a game" in real
    assert "<h3>Wins of seat 1" in luck
    assert "<h3>Wins of seat 1" not in real
    assert "<h3>Wins of classic" not in page  # Copies of one bot share the wins under any rules.
    assert AWKWARD in words_in(charts_in(real)[0])
    assert "<i>" not in page


@pytest.mark.parametrize("bots", [["classic", "patient:10"], ["classic", "patient:10", "easy"]])
def test_bots_that_differ_each_get_a_chart_of_their_wins(bots, monkeypatch):
    monkeypatch.setattr(charts, "bars", lambda *_: "")
    comparison = compare(GAME, {"A": GAME.rules(), "B": GAME.rules(tip=12)}, bots, games=6, jobs=1)
    page = comparison_report(comparison)
    assert re.findall(r"<h3>Wins of (?!seat)(.*?)</h3>", page) == bots
    for bot in comparison.variants[1].results.bots:
        assert f"{bot.name} wins {bot.win_rate:.1%} of games." in page


def test_the_same_rules_twice_show_no_difference():
    page = comparison_report(
        compare(GAME, {"A": GAME.rules(), "B": GAME.rules()}, ["easy"] * 2, games=2, jobs=1)
    )
    assert "No difference stands out" in page
    assert "<mark>" not in page


def test_a_run_that_was_stopped_before_any_game_says_so():
    results = simulate(GAME, GAME.rules(), ["classic"] * 2, games=1, jobs=1)
    unmeasured = {key: replace(f, value=None, low=None, high=None) for key, f in results.measures.items()}
    nothing = replace(results, games=0, stopped="interrupted", measures=unmeasured, games_by_minutes={})
    page = simulation_report(nothing)
    assert "Stopped early (interrupted), after 0 of" in page
    assert charts_in(page) == []


def test_a_sweep_is_drawn_in_the_order_of_its_values():
    chart = line([Mark(label, 1.5, 1, 2) for label in ("12", "8", "20")], "cards", "Cards", "slices")
    assert words_in(chart)[:4] == ["8", "12", "20", "slices"]


def test_a_sweeps_axis_names_no_share_above_the_whole():
    chart = line([Mark("1", 0.99, 0.95, 1), Mark("2", 0.85, 0.82, 0.87)], "share", "Wins", "tip")
    assert max(float(words[:-1]) for words in words_in(chart) if "%" in words) <= 100


def test_an_interval_is_drawn_and_a_chart_carries_no_styles():
    known, unknown = (bars([Mark("a\x00b", 5, *ends)], "cards", "Cards") for ends in [(4, 6), (None, None)])
    assert known.count('stroke-width="2"') == unknown.count('stroke-width="2"') + 1
    assert "style" not in known
    assert 'aria-label="Cards: a b, 5.00"' in known

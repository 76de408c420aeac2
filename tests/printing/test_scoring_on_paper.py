"""The score sheet, and what the leaflet says of each way to score."""

import re
from random import Random

import pytest

from pizzanight import locales
from pizzanight.games import GAMES
from pizzanight.games.all_or_nothing.bots import Easy
from pizzanight.games.all_or_nothing.paper.score_sheet import rounds_needed, score_sheets
from pizzanight.language import ENGLISH
from pizzanight.printing.choices import Choices
from pizzanight.printing.design import design_file
from pizzanight.printing.pdf import make_pdf
from tests.support.pdfs import pages_of

GAME = GAMES["all-or-nothing"]
NEW_RULES = {"score_table": {"6": 10, "12": 30}, "tip": 12, "carry_over": True}
TIPS_ALONE = {"score_table": {"1": 0}, "tip": 10, "carry_over": True}


def rows_on_each_page(**settings):
    sheets = score_sheets(GAME.rules.read(settings), ENGLISH)
    return [list(map(int, re.findall(r">(\d+)</text>", sheet.drawing))) for sheet in sheets]


def prose(**settings):
    """Without the line that lists the house rules."""
    return design_file(GAME, GAME.rules.read(settings)).split("`\n\n")[1]


@pytest.mark.parametrize(
    ("settings", "rows", "pages"),
    [
        ({}, 25, 1),
        ({"rounds": 3}, 3, 1),
        ({"rounds": 30, "points": 40}, 30, 2),
        ({"points": None}, 25, 1),
        ({"rounds": 1000}, 200, 8),
        ({"points": 10_000}, 200, 8),
        ({"score_table": {"1": 0, "40": 1}}, 200, 8),
        (TIPS_ALONE, 25, 1),
    ],
)
def test_the_score_sheet_numbers_as_many_rounds_as_the_rules_need(settings, rows, pages):
    numbers = rows_on_each_page(**settings)
    assert ([row for page in numbers for row in page], len(numbers)) == (list(range(1, rows + 1)), pages)


@pytest.mark.parametrize(
    "settings", [{}, {"slices": 6}, {"scoring": "pizza", "points": 10}, {"score_table": {"1": 0, "8": 10}}]
)
def test_a_full_table_of_beginners_does_not_run_out_of_rows(settings):
    rules, rng, lengths = GAME.rules.read(settings), Random(1), []
    for _ in range(10):
        state, bot = GAME.start(4, rules), Easy(rng)
        while not state.over:
            state.play(bot.choose(state.view(state.turn), state.legal) if state.legal else state.chance(rng))
        lengths.append(len(state.sheet))
    assert max(lengths) <= rounds_needed(rules) < 3 * max(lengths)


@pytest.mark.parametrize(("code", "rounds", "layout"), [("en", 3, "R-S-C"), ("ar", 30, "R-SSC")])
def test_on_both_sides_the_score_sheet_and_the_cards_each_start_a_fresh_sheet(code, rounds, layout):
    rules = GAME.rules.read({"rounds": rounds})
    pages = pages_of(make_pdf(GAME, rules, Choices(backs=True), locales.find_language(code)))
    kinds = {0: "-", 1: "S", 9: "C"}
    assert "".join(kinds.get(len(page.drawings), "R") for page in pages[:5]) == layout


def test_the_new_rules_are_on_the_rules_page_and_the_score_sheet():
    rules, scores, *_ = pages_of(make_pdf(GAME, GAME.rules.read(NEW_RULES), Choices()))
    assert "Cards 2–5 6–11 12+ Points 1 a card 10 30" in rules.text
    assert all(words in rules.text for words in ("take 12 points at once", "Carry it over"))
    assert "With 8 cards carried over, the pizza would score 30 points." in rules.text
    assert (scores.text.count("Tips"), scores.text.count("Carried")) == (4, 1)


def test_a_game_of_tips_alone_says_that_a_pizza_scores_nothing():
    said = prose(**TIPS_ALONE)
    assert "only tips score" in said
    assert "Make the count exactly 12 and the pizza is finished. It scores nothing." in said


def test_the_standard_rules_say_nothing_of_them():
    (sheet,) = score_sheets(GAME.rules(), ENGLISH)
    assert not re.search(r"(?i)\btips?\b|carr(y|ied)|table", prose() + sheet.note + sheet.drawing)


@pytest.mark.parametrize(
    ("settings", "untrue"),
    [
        ({"score_table": {"6": 10}}, "a point for each card|makes it worth more|nobody scored"),
        ({"score_table": {"6": 10}, "scoring": "pizza"}, "you score 1 point|worth the same|1 a card"),
        ({"tip": 5, "scoring": "pizza"}, "only the player who|nobody score|nobody has a reason to wait"),
        ({"tip": 5, "rounds": 3, "deck": {"house": 0}}, "end the game|On the house"),
        ({"carry_over": True}, "nobody scores"),
        (TIPS_ALONE, r"scores it|to score|table|\| 2\+|doubles your|[Cc]arr(?:y|ied)"),
    ],
)
def test_the_leaflet_never_contradicts_them(settings, untrue):
    assert re.findall(untrue, prose(**settings)) == []


@pytest.mark.parametrize(
    ("settings", "lines"),
    [
        ({"score_table": {"1": 0, "5": 7, "6": 9}}, ["2–4 | 0", "5 | 7", "6+ | 9"]),
        ({"score_table": {"2": 3}}, ["2+ | 3"]),
        ({"score_table": {"3": 4}, "scoring": "pizza"}, ["2 | 1", "3+ | 4"]),
    ],
)
def test_the_table_covers_every_size_of_pizza(settings, lines):
    assert re.findall(r"^\| (\d.*) \|$", prose(**settings), re.MULTILINE) == lines

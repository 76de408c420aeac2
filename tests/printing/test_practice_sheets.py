"""A class's practice sheets, read back."""

import pytest

from pizzanight import locales
from pizzanight.classroom.practice import Sheet
from pizzanight.games.values import Sum
from pizzanight.language import ENGLISH
from pizzanight.printing.practice_sheets import practice_pdf
from tests.support.pdfs import Placed, glyphs_of, language_of, pages_of

SUMS = [Sum(13, 8), *(Sum(before, before + 9) for before in range(7, 16))]
MARKUP = "#panic() *Bo* $x$ <b>"


def test_each_pupil_has_a_page_and_the_answers_are_only_in_the_key():
    sheets = [Sheet("Ada", SUMS), Sheet(MARKUP, [Sum(4, 7)] * 10)]
    ada, bo, key = pages_of(practice_pdf("3B", sheets, "a4", ENGLISH))
    assert ada.size == pytest.approx([210, 297], abs=0.1)
    assert ada.text.startswith("Ada")
    assert "13 − 5 =" in ada.text
    assert "24" not in ada.text
    assert bo.text.startswith(MARKUP)
    for words in ("Answer key", "Ada", "13 − 5 = 8", "15 + 9 = 24", MARKUP, "4 + 3 = 7"):
        assert words in key.text
    assert (ada.pixels() < 128).mean() < 0.06, "too much ink"


@pytest.mark.parametrize("code", locales.codes())
def test_every_language_fits_the_shorter_paper_with_sums_from_left_to_right(code):
    sheets = [Sheet(name, SUMS) for name in ("W" * 32, "ليلى", "आरव")]
    pdf = practice_pdf("W" * 40, sheets, "letter", locales.find_language(code))
    pages = pages_of(pdf)
    assert (len(pages), language_of(pdf)) == (4, code)
    assert not any(0 in glyphs for glyphs in glyphs_of(pdf).values())
    for page in (pages[0], pages[-1]):
        assert all(Placed(0, 0, *page.size).holds(run, margin=6.35) for run in page.runs())
    minus = next(letter for letter in pages[0].letters if letter.words == ("−",))
    near = Placed(minus.left - 11, minus.bottom - 4, 28, 10)
    beside = sorted((letter for letter in pages[0].letters if near.holds(letter)), key=lambda at: at.left)
    assert "".join(letter.words[0] for letter in beside) == "13−5="
    assert (minus.left > 108) == (code == "ar")

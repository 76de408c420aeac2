"""The PDF, read back as a printer would see it."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest
from pypdfium2 import raw

from pizzanight.games import GAMES
from pizzanight.printing.choices import MOST_SETS, Choices
from pizzanight.printing.pdf import make_pdf
from tests.support.longest_rules import LONGEST
from tests.support.pdfs import pages_of

TOPPINGS = ["pepperoni", "mushroom", "olive", "pepper", "pineapple", "onion"]
NUMBERS = {"+1": 6, "+2": 12, "+3": 6, "−1": 2, "−2": 2, "−3": 2, "±4": 4, "±5": 4, "±6": 4, "±7": 4}
DECKS = {
    "all-or-nothing": NUMBERS | {"house": 1, "order": 1},
    "slice": {topping.title(): 16 for topping in TOPPINGS}
    | {"Combo": 8, "sauce": 4}
    | {frozenset(order): 1 for order in combinations(TOPPINGS, 4)},
}
each_game = pytest.mark.parametrize("game", GAMES)
each_paper = pytest.mark.parametrize("paper", ["a4", "letter"])


def printed(game, settings=None, **choices):
    return make_pdf(GAMES[game], GAMES[game].rules.read(settings or {}), Choices(**choices))


@cache
def standard(game, **choices):
    return pages_of(printed(game, **choices))


def fronts(pages):
    return [card for page in pages if "at actual size" in page.text[-20:] for card in page.drawings]


def from_the_cards_on(pages):
    return pages[next(number for number, page in enumerate(pages) if fronts([page])) :]


def named(card):
    """What a player would call it, from the words on it alone."""
    if "Order" in card.words:
        return frozenset(word.strip(",").lower() for word in card.words) & {*TOPPINGS, "basil", "anchovy"}
    return next((word for word in ("house", "order", "sauce") if word in card.words), card.words[0])


@each_game
@pytest.mark.parametrize("choices", [{}, {"paper": "letter", "backs": True}, {"ink_saving": True}], ids=str)
def test_every_card_comes_the_right_number_of_times_at_poker_size(game, choices):
    cards = fronts(standard(game, **choices))
    assert Counter(map(named, cards)) == DECKS[game]
    for card in cards:
        assert (card.width, card.height) == pytest.approx((63, 88), abs=0.5)


def test_the_48_cards_take_six_sheets_after_the_rules_and_the_score_sheet():
    rules, scores, *sheets = standard("all-or-nothing")
    assert all(words in rules.text for words in ("Prayas Abhinav", "unofficial", "For example", "= 12"))
    assert "Score sheet" in scores.text
    assert [len(sheet.drawings) for sheet in sheets] == [9, 9, 9, 9, 9, 3]


def test_slice_keeps_the_rules_that_only_a_real_table_needs():
    rules = standard("slice")[0].text
    assert all(words in rules for words in ("pulls their hand away", "weaker hand", "unofficial"))
    assert "they first need a card that fits that slot" in rules


@each_paper
def test_cut_marks_meet_every_edge_and_the_scale_lines_are_true(paper):
    pages = standard("all-or-nothing", paper=paper)
    assert any(line.width == pytest.approx(100, abs=0.5) for line in pages[0].lines())
    lines = pages[2].lines()
    assert any(line.height == pytest.approx(50, abs=0.5) for line in lines)
    upright = [line.centre[0] for line in lines if line.height > 3]
    level = [line.centre[1] for line in lines if line.width > 3]
    for card in pages[2].drawings:
        for marks, edges in (
            (upright, (card.left, card.left + card.width)),
            (level, (card.bottom, card.bottom + card.height)),
        ):
            assert all(pytest.approx(edge, abs=0.5) in marks for edge in edges)


@each_game
@pytest.mark.parametrize(("paper", "size"), [("a4", (210, 297)), ("letter", (215.9, 279.4))])
def test_nothing_lies_in_the_outer_quarter_inch(game, paper, size):
    pages = standard(game, paper=paper, backs=True, sets=2)
    for page in (page for page in (*pages[:6], *pages[-2:]) if page.text or page.drawings):
        assert page.size == pytest.approx(size, abs=0.1)
        inked = page.pixels(per_mm=4).min(axis=2) < 250
        assert inked.sum() == inked[25:-25, 25:-25].sum() > 0


@each_game
@each_paper
def test_each_back_is_opposite_its_front_with_room_to_drift(game, paper):
    pages = standard(game, paper=paper, backs=True, sets=2)
    width, pairs = pages[0].size[0], 0
    for near, far in zip(pages[::2], pages[1::2], strict=True):
        cards = fronts([near])
        assert not fronts([far])
        for front, back in zip(cards, far.drawings if cards else [], strict=True):
            assert (width - back.centre[0], back.centre[1]) == pytest.approx(front.centre, abs=0.1)
            assert min(front.width - back.width, front.height - back.height) > 4
            assert ("Order" in front.words) == ("Order" in back.words)
            pairs += 1
    assert pairs == 2 * sum(DECKS[game].values())


def test_a_part_filled_row_is_mirrored_too():
    *_, near, far = pages_of(printed("all-or-nothing", {"deck": {"red1": 0}}, backs=True))
    assert [card.centre[0] for card in near.drawings + far.drawings] == pytest.approx([42, 168], abs=0.1)


@each_game
def test_each_set_has_its_rules_and_its_own_letter_on_the_fronts_alone(game):
    pages = standard(game, paper="a4", backs=True, sets=2)
    for letter, part in (("A", pages[: len(pages) // 2]), ("B", pages[len(pages) // 2 :])):
        assert "For example" in part[0].text
        sheets = from_the_cards_on(part)
        assert all(page.words_on(card).count(letter) == 1 for page in sheets[::2] for card in page.drawings)
        assert {text for page in sheets[1::2] for text in page.text.split()} <= {"Order"}


@each_game
def test_the_art_is_vectors_and_the_fonts_are_embedded(game):
    pages = standard(game, paper="letter", backs=True)
    things = [thing for page in (*pages[:6], *pages[-2:]) for thing in page.shown.get_objects()]
    assert raw.FPDF_PAGEOBJ_IMAGE not in {thing.type for thing in things}
    texts = [thing for thing in things if thing.type == raw.FPDF_PAGEOBJ_TEXT]
    assert {raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(text)) for text in texts} == {1}


@each_game
def test_ink_saving_is_black_and_white_and_needs_under_a_third_of_the_toner(game):
    plain, full = (
        [
            page.pixels(per_mm=8)
            for page in from_the_cards_on(standard(game, paper="letter", backs=True, **ink))[:2]
        ]
        for ink in ({"ink_saving": True}, {})
    )
    assert all((page[..., 0] == page[..., 2]).all() for page in plain)
    assert sum((255 - page).mean() for page in plain) < sum((255 - page).mean() for page in full) / 3


def test_house_rules_change_the_deck_and_the_rules_page_alike():
    pages = pages_of(printed("all-or-nothing", {"slices": 10, "deck": {"red1": 0, "green9": 3}}))
    assert Counter(map(named, fronts(pages))) == Counter(DECKS["all-or-nothing"] | {"−1": 0, "+9": 3})
    assert all(words in pages[0].text for words in ("Land on 10", "49 cards", "leaves out red 1"))

    pages = pages_of(printed("slice", {"toppings": ["basil", "olive"], "slots": 4, "sauces": 0}))
    deck = {"Basil": 16, "Olive": 16, "Combo": 8, frozenset({"basil", "olive"}): 8}
    assert Counter(map(named, fronts(pages))) == deck
    assert "Hot sauce" not in pages[0].text + pages[1].text
    assert "4 arrows" in " ".join(pages[-1].drawings[0].words)


@pytest.mark.parametrize("name", ['#panic("x") *b* $x$ <a> @b \\ ] // "q" -- &amp;', "Zoë’s πίτσα"])
def test_a_variants_name_stays_text(name):
    assert f"House rules: {name}" in pages_of(printed("slice", {"name": name}))[0].text


@each_game
def test_the_longest_rules_fit_one_page_and_the_most_sets_fit_2_mb(game):
    pdf = printed(game, LONGEST[game], paper="letter", backs=True, sets=MOST_SETS)
    assert len(pdf) < 2_000_000
    rules, *pages = pages_of(pdf)
    other_sheet, cards = next(page for page in pages if page.text), from_the_cards_on(pages)[0]
    assert all(words in rules.text for words in ("W" * 60, "For example", "unofficial", "100 mm"))
    assert len(other_sheet.drawings) == 1
    assert len(fronts([cards])) == 9
    inked = rules.pixels().min(axis=2) < 250
    assert inked.sum() == inked[33:-33, 33:-33].sum()

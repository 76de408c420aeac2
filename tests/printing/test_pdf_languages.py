"""The PDF in every language, made as on a computer with no fonts of its own."""

import re
from dataclasses import replace
from functools import cache

import pytest

from pizzanight import locales
from pizzanight.games import GAMES
from pizzanight.locales.reading import read_language
from pizzanight.printing import pdf as printer
from pizzanight.printing import typesetting
from pizzanight.printing.choices import Choices
from pizzanight.web import rendering
from tests.support import made_up_language
from tests.support.longest_rules import LONGEST
from tests.support.pdfs import MM, Placed, glyphs_of, language_of, pages_of

MADE_UP = made_up_language.CODE
TRANSLATED = locales.codes()[1:]
CARD_BORDER = 1.5
each_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture(scope="module", autouse=True)
def no_fonts_installed():
    ours = typesetting._fonts(system=False)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(typesetting, "_fonts", lambda system: ours)
        yield


@pytest.fixture(scope="module")
def made_up(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locales")
    made_up_language.write_catalogue(folder)
    return read_language(MADE_UP, folder / f"{MADE_UP}.po")


@pytest.fixture(scope="module")
def longest(made_up):
    """The most words, on the shorter paper."""

    @cache
    def printed(game, code):
        rules = GAMES[game].rules.read(LONGEST[game] | {"name": "Ý" * 60})
        language = made_up if code == MADE_UP else locales.find_language(code)
        return printer.make_pdf(sampler(GAMES[game]), rules, Choices("letter", backs=True), language)

    return printed


def sampler(game):
    """With just two sheets of cards, which hold every kind that has words."""

    def print_deck(rules, language):
        deck = game.print_deck(rules, language)
        distinct = list(dict.fromkeys(deck.cards))
        cards = distinct[:11] + distinct[-3:]
        shown = {name for card in cards for name in card} | {face for face, _ in (*deck.key, *deck.example)}
        faces = {name: deck.faces[name] for name in sorted(shown)}
        return replace(deck, cards=cards, faces=faces, sheets=deck.sheets[:1])

    return replace(game, print_deck=print_deck)


def standard(game, code, name=""):
    rules = GAMES[game].rules(name=name)
    return printer.make_pdf(sampler(GAMES[game]), rules, Choices(), locales.find_language(code))


def missing_glyphs(pdf):
    return [font for font, glyphs in glyphs_of(pdf).items() if 0 in glyphs]


def left_to_right(page):
    """The figures and signs on each line, in the order in which the eye meets them from the left."""
    figures = [letter for letter in page.letters if letter.words[0] in "0123456789+−±="]
    for sign in (letter for letter in figures if not letter.words[0].isdigit()):
        level = [letter for letter in figures if abs(letter.centre[1] - sign.centre[1]) < 1]
        yield "".join(letter.words[0] for letter in sorted(level))


@each_game
@pytest.mark.parametrize("code", TRANSLATED)
def test_it_names_its_language_and_embeds_every_letter(longest, game, code):
    pdf = longest(game, code)
    assert language_of(pdf) == code
    assert missing_glyphs(pdf) == []


@each_game
@pytest.mark.parametrize("code", [*TRANSLATED, MADE_UP])
def test_words_keep_within_their_page_and_their_card(longest, game, code):
    rules, other_sheet, *sheets = (page for page in pages_of(longest(game, code)) if page.drawings)
    assert len(other_sheet.drawings) == 1, "the rules have run over"
    assert all(page.drawings or not page.text for page in pages_of(longest(game, code))[:3])
    for page in (rules, other_sheet):
        paper = Placed(0, 0, *page.size)
        assert [run for run in page.runs() if not paper.holds(run, margin=10)] == []
    for page in sheets:
        cards = page.drawings
        on_cards = [run for run in page.runs() if run.centre[0] > 13]  # Beyond the margin's label.
        assert [run for run in on_cards if not any(card.holds(run, CARD_BORDER) for card in cards)] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_toppings_name_keeps_clear_of_its_picture(longest, code):
    page = pages_of(longest("slice", code))[2]
    pictures = [Placed(card.left, card.bottom + 14.75, card.width, 58.5) for card in page.drawings]
    for run in page.runs():
        ends = (Placed(run.centre[0], y, 0, 0) for y in (run.bottom, run.bottom + run.height))
        assert not any(picture.holds(end) for end in ends for picture in pictures)


@each_game
@pytest.mark.parametrize("code", locales.codes())
def test_no_word_on_a_standard_card_shrinks_below_7_points(game, code):
    deck = GAMES[game].print_deck(GAMES[game].rules(), locales.find_language(code))
    sizes = re.findall(r'font-size="([\d.]+)"', "".join(deck.faces.values()))
    assert min(map(float, sizes)) / printer.UNITS_PER_MM / MM >= 7


@each_game
def test_no_english_is_left(longest, game):
    text = " ".join(page.text for page in pages_of(longest(game, MADE_UP)))
    assert re.findall(r"\S*[aeiouy]\S*", re.sub(r"https://\S+", "", text), re.IGNORECASE) == []


def test_no_english_is_left_on_a_screens_cards(made_up):
    words = re.findall(r">([^<]+)</text>", rendering.sprite(made_up))
    assert made_up_language.made_up("Hot sauce") in words
    assert [word for word in words if re.search("[aeiouy]", word, re.IGNORECASE)] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_cards_keep_their_words_in_the_picture_of_a_place(longest, code):
    place = pages_of(longest("slice", code))[1]
    (picture,) = place.drawings
    order = Placed(picture.centre[0] - 12, picture.centre[1], 24, 35)
    assert any(order.holds(run) for run in place.runs())


def test_an_arabic_name_keeps_its_direction_among_english_words():
    letters = {letter.words[0]: letter for letter in pages_of(standard("slice", "en", "ب%"))[0].letters[::-1]}
    assert letters["%"].left < letters["ب"].left


def test_sums_and_signs_read_from_the_left_in_arabic():
    lines = list(left_to_right(pages_of(standard("all-or-nothing", "ar"))[0]))
    under_the_pictures = "9+3=12" + "11−2=9" + "10+1=11" + "3+7=10" + "0+3=3"
    assert under_the_pictures in lines
    in_sentences = " ".join(line for line in lines if line != under_the_pictures)
    for maths in ("3+7=10", "10+1=11", "11−2=9", "9+3=12", "±6±5"):
        assert maths in in_sentences


@each_game
def test_arabic_backs_lie_where_the_others_do(longest, game):
    arabic, spanish = (
        [[card[:4] for card in page.drawings] for page in pages_of(longest(game, code))[-2:]]
        for code in ("ar", "es")
    )
    assert arabic == spanish


@pytest.mark.parametrize(
    ("code", "name", "prints"),
    [
        ("en", "पिज़्ज़ा بيتزا πίτσα пицца פיצה phở", True),
        ("ar", "पिज़्ज़ा Zoë", True),
        ("en", "\U0010fffd", False),
    ],
)
def test_a_variants_name_need_not_be_in_the_script_of_the_rules(code, name, prints):
    assert (missing_glyphs(standard("slice", code, name)) == []) == prints

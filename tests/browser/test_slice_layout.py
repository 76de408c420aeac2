"""Nothing on Slice's board overlaps or is cut off, and no question covers the pizza that it asks about."""

import re
from itertools import chain
from pathlib import Path

import pytest

from pizzanight.games.slice.events import Slap
from pizzanight.games.slice.practice_hand import PRACTICE_HAND
from tests.support.languages import TOUR_LANGUAGE, english_left, said
from tests.support.layout import CONDITIONS, IN_TRANSLATION, faults_now, keep_screenshot, under_each
from tests.support.live import live_server
from tests.support.pages import button
from tests.support.slice_script import NAMES, Script

SMALL = ("phone, text at 200%", "small phone sideways")
LARGE = ("zoom at 150%", "laptop, text at 200%")
TABLES = {  # Players, the seats on this device, whether it is touched, its address, and its sizes.
    "five, own phone": (5, [0], True, "", SMALL),
    "eight, own phone": (8, [0], True, "", CONDITIONS),
    "two of five share a phone": (5, [0, 4], True, "", SMALL),
    "four share a touch screen": (4, [0, 1, 2, 3], True, "", (*SMALL, "projector")),
    "two share a narrow window": (2, [0, 1], False, "", ("phone",)),
    "three of eight share a keyboard": (8, [0, 1, 4], False, "", LARGE),
    "eight share a keyboard": (8, list(range(8)), False, "", LARGE),
    "a watcher of eight": (8, [], True, "", (*SMALL, *LARGE)),
    "the big screen": (5, [], False, "/screen", ("projector",)),
}
TRANSLATED_TABLES = {
    "five, own phone": ["phone"],
    "two of five share a phone": ["phone"],
    "three of eight share a keyboard": ["projector"],
    "the big screen": ["projector"],
}
RECORD = Path(__file__).parents[1] / "records" / "playthroughs" / "one-pizza.jsonl"

KEY_LABELS = ("O", "U")  # The others have no vowel, and so are not taken for words.

# A question lies on the table, and a zone's things lie on its pad.
LAYERS = ".question, .pad"
# The shared check cannot measure a clipping box that lies on its side, so QUESTION_FAULTS does.
CLIPPED_WHEN_TURNED = re.compile(r"cut off: .* by (div\.offers|\S*( ?bdi|cook-name))\b")

QUESTION_FAULTS = """async () => {
    await new Promise((fitted) => requestAnimationFrame(() => setTimeout(fitted)));
    const question = document.querySelector('.question');
    if (!question) return [];
    const sheet = question.getBoundingClientRect();
    const shared = (box, from, to) => Math.min(box[to], sheet[to]) - Math.max(box[from], sheet[from]);
    const askedAbout = question.dataset.move === 'sauce' ? '.station:not(.own *) .order' : '.order';
    const covers = [...document.querySelectorAll(askedAbout)]
        .map((pizza) => pizza.getBoundingClientRect())
        .some((box) => shared(box, 'left', 'right') > 1 && shared(box, 'top', 'bottom') > 1);
    const offers = question.querySelector('.offers');
    const hides = offers.scrollHeight > offers.clientHeight || offers.scrollWidth > offers.clientWidth;
    return [covers && 'the question covers a pizza', hides && 'an answer is out of sight'].filter(Boolean);
}"""
BROKEN_WORDS = """({ firstChild: text }) => [...text.data.matchAll(/[^ ]+/g)].filter((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return range.getClientRects().length !== 1;
}).map(String)"""


@pytest.fixture(scope="module")
def url(made_up_language, tmp_path_factory):
    with live_server(tmp_path_factory.mktemp("server")) as url:
        yield url


def faults_at(page, states, conditions):
    """`states` puts the page in each state in turn, and yields its name."""
    found = []
    for state in states:
        if page.language != "en":
            found += [f"{state}: {words}" for words in english_left(page, names=(*NAMES, *KEY_LABELS))]
        for condition in under_each(page, conditions):
            faults = page.evaluate(QUESTION_FAULTS) + faults_now(page, layers=LAYERS)
            if page.locator('[data-turn="90"]').count():
                faults = [fault for fault in faults if not CLIPPED_WHEN_TURNED.match(fault)]
            found += [f"{state}, {condition}: {fault}" for fault in faults]
            keep_screenshot(page, condition)
    return found


def states_of_play(script):
    script.flip()
    yield "a live card"
    script.finish_by_default(min(4, len(script.room["seats"]) - 1))
    script.photo()
    yield "a photo finish and the longest caption"
    if script.mine:
        seat = script.mine[-1]
        script.advise(seat)
        for ask in (script.offer_sauce, script.offer_combo, script.offer_fresh_start):
            ask(seat)
            yield ask.__name__


def mishaps(script):
    script.burn(4)
    yield "a burn"
    script.position(card_gone=True, live="olive", may_slap=[1, 2])
    yield "a card that has gone"
    for seat in script.mine[-1:]:
        for result in ("late", "false-start", "not-yours"):
            script.advise(seat, result)
            yield result


@pytest.mark.parametrize(("players", "mine", "touch", "path", "conditions"), TABLES.values(), ids=TABLES)
def test_every_state_of_play_fits(url, new_device, players, mine, touch, path, conditions):
    page = new_device(has_touch=touch, reduced_motion="reduce")
    assert faults_at(page, states_of_play(Script(page, url, players, mine, path)), conditions) == []


@pytest.mark.parametrize("table", TRANSLATED_TABLES)
def test_every_state_of_play_is_translated_and_fits(url, new_device, table):
    players, mine, touch, path, _ = TABLES[table]
    page = new_device(has_touch=touch, reduced_motion="reduce", language=TOUR_LANGUAGE)
    script = Script(page, url, players, mine, path)
    states = chain(states_of_play(script), mishaps(script))
    assert faults_at(page, states, TRANSLATED_TABLES[table]) == []


@pytest.mark.parametrize("language", ["es", "fr", TOUR_LANGUAGE])
def test_the_cue_breaks_no_word(url, new_device, language):
    page = new_device(has_touch=True, reduced_motion="reduce", language=language)
    page.set_viewport_size({"width": 360, "height": 740})
    script = Script(page, url, 5, [1])
    script.flip()
    assert page.locator(".mat .cue b").evaluate(BROKEN_WORDS) == []
    script.position(card_gone=True, live="olive", may_slap=[1, 2])
    assert page.locator(".mat .cue.waiting b").evaluate(BROKEN_WORDS) == []


@pytest.mark.parametrize(
    ("language", "conditions"), [("en", ("phone", *SMALL, *LARGE)), (TOUR_LANGUAGE, IN_TRANSLATION)]
)
def test_the_summary_fits(url, new_device, language, conditions):
    page = new_device(reduced_motion="reduce", language=language)
    Script(page, url, 8, [0]).end()
    assert faults_at(page, ["the summary"], conditions) == []


@pytest.mark.parametrize(("language", "conditions"), [("en", SMALL), (TOUR_LANGUAGE, IN_TRANSLATION)])
def test_the_practice_hand_fits(url, new_device, language, conditions):
    page = new_device(has_touch=True, reduced_motion="reduce", language=language)
    page.add_init_script(
        "{ const wait = setTimeout; setTimeout = (then, ms) => wait(then, ms < 3000 ? ms / 10 : ms) }"
    )
    page.goto(f"{url}/games/slice")
    button(page, "Try a practice hand").click()

    def moves():
        for step in PRACTICE_HAND[:-1]:
            page.get_by_text(said(page, step.say)).wait_for()
            if step.move:
                yield step.say[:20]
                page.locator(".mat" if isinstance(step.move, Slap) else ".answer").click()
            else:
                button(page, step.button).click()

    assert faults_at(page, moves(), conditions) == []


def test_the_replay_fits(url, new_device):
    page = new_device(reduced_motion="reduce")
    page.goto(f"{url}/replay#step=2")
    page.locator("#record-file").set_input_files(RECORD)
    page.locator(".face-down").first.wait_for()
    assert faults_at(page, ["the replay"], (*SMALL, *LARGE)) == []

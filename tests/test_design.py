"""Leaflets, and design files on their way out and back."""

import html
import json
import os
import re
import textwrap
from dataclasses import replace

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from pizzanight import house_rules
from pizzanight.errors import RulesError
from pizzanight.games import GAMES
from pizzanight.games.all_or_nothing.events import Add, Remove, Shuffle
from pizzanight.games.all_or_nothing.paper.example import sample_round
from pizzanight.printing.design import design_file
from tests.support.live import live_server
from tests.support.process import run

AON, SLICE = GAMES["all-or-nothing"], GAMES["slice"]
HEADINGS = [
    "What it shows a designer",
    "What you need",
    "How to play",
    "After playing, talk about",
    "Where the rules are written down",
    "Its blocks",
    "Saved state",
]
FACTS = "\n\n- From: a friend\n- Players: 2\n- Time: a while\n- Made by: Ada\n\n## How to play\n\n1. Go.\n"
SAVED_GAME = '# Mine\n\nSaved today.\n\n## Saved state\n\n```json\n{"mechanics": {}}\n```\n'
VARIANTS = [
    (AON, {}),
    (SLICE, {}),
    (AON, {"name": "Zoë's well-known - rules", "slices": 10, "rounds": 3, "deck": {"red1": 0, "black8": 2}}),
    (AON, {"points": None, "opening": "green-or-black", "hands": "open", "scoring": "pizza"}),
    (AON, {"score_table": {"6": 10, "12": 30}, "tip": 12, "carry_over": True}),
    (SLICE, {"toppings": ["basil", "olive", "onion"], "slots": 6, "flip_seconds": 1.5, "fresh_start": True}),
]


def design(game, **changes):
    return design_file(game, game.rules.read(changes))


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width, break_long_words=False) for line in text.split("\n"))


def headings(text):
    """As a Markdown reader shows them."""
    return [html.unescape(found) for found in re.findall(r"<h\d>(.*)</h\d>", MarkdownIt().render(text))]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_design_has_the_form_that_the_tool_opens(game):
    text = design(game)
    assert headings(text) == [game.title, *HEADINGS]
    _, facts, intro = text.split("\n\n## ")[0].split("\n\n")
    labels = [fact.split(":")[0] for fact in facts.split("\n")]
    assert labels == ["- From", "- Players", "- Time", "- Made by", "- Rules from", "- This version"]
    assert facts.endswith(f'`{{version = 1, game = "{game.id}"}}`')
    assert intro == game.leaflet(game.rules()).intro
    steps = text.split("## How to play\n\n")[1].split("\n\n")[0].split("\n")
    assert len(steps) > 1
    for number, step in enumerate(steps, 1):
        assert re.fullmatch(rf"{number}\. \*\*[^*]+\.\*\* \S.*", step)


def test_the_blocks_are_shown_and_saved():
    text = design(SLICE)
    assert "- Core mechanic: set collection; pattern building\n" in text
    assert "- Chance or skill: skill with luck\n" in text
    assert json.loads(text.split("```json")[1].removesuffix("```\n")) == {
        "mechanics": {
            "core-mechanic": ["set-collection", "pattern-building"],
            "victory-condition": "race-to-finish",
            "player-interaction": "direct-confrontation",
            "chance-skill": "skill-with-luck-tempering",
            "theme": "everyday-life",
        },
        "chosenFeelings": [],
        "previousMechanics": {},
        "previousFeelings": [],
        "turnNumber": 0,
        "locked": False,
        "turnHistory": [],
        "answers": {},
        "tests": {},
    }
    assert "- Information visibility: hidden hands\n" in design(AON)
    assert "hidden" not in design(AON, hands="open")


def test_house_rules_are_worked_into_the_text():
    gone = dict.fromkeys(["red1", "red2", "red3", "house"], 0)
    prose = design(AON, slices=10, hand_size=3, rounds=2, scoring="pizza", deck=gone).split("`\n\n")[1]
    for words in ("41 cards", "deal 3 cards", "exactly 10 and you score 1 point", "to 20", "after 2 rounds"):
        assert words in prose
    assert not re.search(r"\b(12|40|[Rr]ed|On the house)\b", prose)
    prose = design(SLICE, slots=6, sauces=0, combos=0, copies=6, pizzas=2, flip_seconds=5)
    for words in ("Players: 2 to 3", "36 slice cards", "all 6 slots", "in 5 seconds", "finish 2 pizzas"):
        assert words in prose
    assert not re.search("sauce|combo", prose.split("`\n\n")[1])


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"slices": 4},
        {"score_table": {"4": 9}, "carry_over": True},
        {"slices": 24, "hand_size": 1, "scoring": "pizza"},
        {
            "slices": 23,
            "deck": {f"{colour}{n}": 0 for colour in ("green", "black") for n in range(2, 8)}
            | {"green1": 30},
        },
        {"opening": "green-or-black", "deck": {"green1": 0, "green2": 0, "green3": 0}},
    ],
)
def test_the_worked_example_can_be_played_and_scores_what_it_says(changes):
    rules = AON.rules.read(changes)
    played, rest = sample_round(rules), rules.cards()
    for card, _ in played:
        rest.remove(card)
    cards, dealt = [card for card, _ in played] + rest, 2 * rules.hand_size
    state = AON.start(2, rules)
    state.play(Shuffle((*cards[0:dealt:2], *cards[1:dealt:2], *cards[dealt:])))
    count = 0
    for turn, (card, after) in enumerate(played):
        state.play((Add if after > count else Remove)(turn % 2, card))
        count = after
    example = AON.leaflet(rules).example
    assert list(example.cards) == cards[: len(played)]
    assert f"scores {state.scores[turn % 2]} point" in example.text


EDITS = {
    "as written": lambda text: text.encode(),
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "ANSI": lambda text: f"{text}\nIt’s fun".encode("cp1252", errors="replace"),
    "retitled": lambda text: re.sub("^# .*", "# Our own game", text).encode(),
    "new prose": lambda text: text.replace("This version:", "This version: Not `{slots = 4}`.").encode(),
    "new blocks": lambda text: re.sub(r"(?s)## Its blocks.*", "## Its blocks\n- Theme: space", text).encode(),
    "restyled": lambda text: re.sub(r"(?m)^- ([\w ]+):", r"* **\1:**", text).encode(),
    "curly quotes": lambda text: re.sub(r'"([^"]*)"', r"“\1”", text).encode(),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_design_restores_its_house_rules(tmp_path, edit):
    for game, changes in VARIANTS:
        (tmp_path / "game.md").write_bytes(EDITS[edit](design(game, **changes)))
        assert house_rules.load(game, tmp_path / "game.md") == game.rules.read(changes)


@pytest.mark.parametrize(("game", "changes"), VARIANTS)
def test_lines_can_be_wrapped_anywhere(game, changes):
    text = design(game, **changes)
    for width in range(20, 100, 7):
        assert house_rules.parse(game, wrapped(text, width)) == game.rules.read(changes)


AWKWARD = [
    "`",
    "```",
    "## A",
    "<b>",
    "&lt;",
    "*a*",
    "_",
    "\\",
    '"',
    "“",
    "  ",
    "- ",
    "[a](b)",
    "🍕",
    "\u00a0",
    "a",
]
FORGED = '`{game = "slice", pizzas = 1}`'


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*AWKWARD, FORGED]), min_size=1, max_size=8))
def test_a_name_stays_text(parts):
    name = "".join(parts)[:60].strip() or "a"
    text = design(SLICE, name=name)
    assert headings(text) == [f"Slice: {' '.join(name.split())}", *HEADINGS]
    assert "<" not in text
    for saved in (text, wrapped(text, 30)):
        assert house_rules.parse(SLICE, saved) == SLICE.rules(name=name)


def without_table(text):
    return re.sub(r"`\{.*\}`", "", text)


def test_a_design_of_the_standard_game_needs_no_table():
    assert house_rules.parse(SLICE, without_table(design(SLICE))) == SLICE.rules()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (design(AON), "for All or Nothing, not Slice"),
        (without_table(design(AON)), "design for 'All or Nothing', not for Slice"),
        ("# Snakes and Ladders\n\n- From: India\n- Players: 2\n", "design for 'Snakes and Ladders'"),
        (without_table(design(SLICE, pizzas=1)), "has no table of house rules"),
        (design(SLICE, pizzas=1).replace("`", ""), "backticks"),
        (design(SLICE, pizzas=1).replace("pizzas = 1", "pizzas = "), "line 8 .* cannot read"),
        (design(SLICE, pizzas=1).replace("pizzas = 1", "pizzas = 9"), "line 8 .*pizzas"),
        (design(SLICE).replace("version = 1", "version = 2"), "version 2"),
        (design(SLICE).replace("This version:", f"This version: {FORGED}"), "2 different tables"),
        (f"# Slice: Friday — a quick one{FACTS}", "has no table of house rules"),
        (re.sub("^# .*", "# Slice", without_table(design(SLICE, pizzas=1))), "has no table of house rules"),
        (f"# Slice{FACTS}\npizzas = 1", "line 12 .* prose is not played"),
        (SAVED_GAME, "is a boardgameBuilder game, which holds no house rules"),
    ],
    ids=lambda value: value[:24],
)
def test_a_design_that_cannot_be_played_is_refused_with_the_cause(text, cause):
    with pytest.raises(RulesError, match=cause):
        house_rules.parse(SLICE, text)


def test_the_longest_designs_come_back_with_pages_of_notes():
    deck = {f"{colour}{n}": 10 for colour in ("green", "red", "black") for n in range(1, 10)}
    toppings = ["pepperoni", "mushroom", "olive", "pepper", "pineapple", "onion", "basil", "anchovy"]
    for game, changes in (
        (AON, {"deck": deck, "rounds": 10, "points": 99, "hands": "open", "opening": "green-or-black"}),
        (SLICE, {"toppings": toppings, "copies": 30, "slots": 12, "fresh_start": True, "pizzas": 2}),
    ):
        rules = game.rules.read(changes | {"name": "🍕" * 60})
        text = design_file(game, rules) + "We played it again, and Zoë won by 3 = 1 + 2.\n" * 1900
        assert house_rules.parse_saved(game, text.replace("\n", "\r\n").encode("utf-16"), "a.md") == rules


@pytest.mark.parametrize("subtitle", ["", " — land on twelve", " - sums: a game", "\u2013the game"])
def test_a_title_may_have_a_subtitle(subtitle):
    assert house_rules.parse(AON, f"# All or Nothing{subtitle}{FACTS}") == AON.rules()


def test_a_design_from_the_first_release_still_opens():
    text = re.sub(r"## What it shows a designer\n\n.*\n\n", "", design(SLICE, pizzas=1))
    assert "What it shows" not in text
    assert house_rules.parse(SLICE, text) == SLICE.rules(pizzas=1)


def test_a_designs_table_takes_the_words_of_the_pages():
    text = design(AON).replace('nothing"}', 'nothing", Hands = Challenge, deck = {green 3 = 1}}')
    assert house_rules.parse(AON, text) == AON.rules(hands="open", deck={"green3": 1})


def test_the_command_writes_utf8_and_reads_it_back(tmp_path):
    console = os.environ | {"PYTHONIOENCODING": "ascii"}
    written = run("design", "slice", "--set", "name=Zoë 🍕", "--set", "pizzas=1", env=console)
    assert (written.stdout, written.stderr) == (design(SLICE, name="Zoë 🍕", pizzas=1), "")
    first, second = tmp_path / "first.md", tmp_path / "second.md"
    first.write_text(written.stdout + "My notes", encoding="utf-8")
    notice, saved = run("design", "slice", "--rules", first, "--output", second).stderr.splitlines()
    assert "only its house rules are played, not its prose" in notice
    assert saved == f"Saved {second}."
    assert second.read_text(encoding="utf-8") == written.stdout
    assert run("design", "slice", "--rules", first, "--output", first).returncode == 1
    assert first.read_text(encoding="utf-8").endswith("My notes")


def test_the_page_and_its_download(tmp_path, monkeypatch):
    with live_server(tmp_path) as url, httpx.Client(base_url=url, trust_env=False) as visitor:
        for game in GAMES.values():
            page, leaflet = html.unescape(visitor.get(f"/games/{game.id}").text), game.leaflet(game.rules())
            for words in (leaflet.time, leaflet.shows, leaflet.credits, *leaflet.needs, *leaflet.talk):
                assert words in page
            assert visitor.get(f"/games/{game.id}/design.md").text == design(game)
        refused = visitor.post("/games/slice/design.md", files={"rules": ("other.md", design(AON))})
        assert refused.status_code == 400
        assert "for All or Nothing, not Slice" in refused.text

        monkeypatch.setitem(GAMES, "slice", replace(SLICE, leaflet=None))
        bare = visitor.get("/games/slice").text
        assert "How to play" in bare
        assert "design.md" not in bare
        assert visitor.get("/games/slice/design.md").status_code == 404

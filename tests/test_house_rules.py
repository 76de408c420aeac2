"""House rules, from the file or the command line to a game that can be played."""

import re
from collections import Counter
from pathlib import Path
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pizzanight import house_rules
from pizzanight.errors import PizzaNightError, RulesError
from pizzanight.games import GAMES
from pizzanight.games.all_or_nothing.cards import NUMBER, STANDARD_DECK
from pizzanight.games.all_or_nothing.reach import STEPS, can_finish
from pizzanight.games.slice.cards import Topping

ALL_OR_NOTHING, SLICE = GAMES["all-or-nothing"], GAMES["slice"]
ROOT = Path(__file__).parents[1]
CLEAN = 'name = "Zoë’s night"\nhands = "open"\npoints = "none"\n\n[deck]\nred1 = 0\n'


def only(**cards):
    return [f"deck.{card}={copies}" for card, copies in (dict.fromkeys(STANDARD_DECK, 0) | cards).items()]


def saved(folder, content):
    file = folder / "ours.toml"
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    return file


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        f"```toml\n{CLEAN}```\n",
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        re.sub('"(.*)"', r"“\1”", CLEAN),
        CLEAN.replace(" = ", "\u00a0=\u00a0"),
        CLEAN.replace('"', "").replace("\n", "  # Ours.\n"),
        CLEAN + "# It was close. Zoë = 40, Bo = 39.\n" * 5500,
        CLEAN.replace("open", "Open").replace("= 0", '= "0"'),
        f'version = 1\ngame = "All or Nothing"\n{CLEAN}green2 = 12.0',
    ],
    ids=range(11),
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, content):
    rules = house_rules.load(ALL_OR_NOTHING, saved(tmp_path, content), [])
    assert rules == ALL_OR_NOTHING.rules(name="Zoë’s night", hands="open", points=None, deck={"red1": 0})


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("# Ours\npionts = 9", "line 2 of .*: there is no rule 'pionts'; did you mean 'points'"),
        ("verison = 1", "did you mean 'version'"),
        ('hands = "opne"', "line 1 of .*: hands must be hidden or open, not 'opne': did you mean 'open'"),
        ("hand_size = 9", "hand_size must be a whole number from 1 to 8, not 9$"),
        ("points = true", "points must be a whole number from 1 to 10,000, or none, not true$"),
        ("[deck]\nred1 = 1\ngren2 = 3", "line 3 of .*: there is no card 'gren2'; did you mean 'green2'"),
        ("deck.red1 = -1", "line 1 of .*: deck.red1 must be a whole number from 0 to 40, not -1$"),
        ("[deck]\nred1 = 0\nslices = 9", r"line 3 of .*: move slices above \[deck\]"),
        ("version = 2\nnovelty = 1", "has version 2, and this Pizza Night reads version 1$"),
        ('game = "slice"\nslots = 4', "these rules are for Slice, not All or Nothing$"),
        ("slots = 4", "slots is a rule of Slice, not of All or Nothing$"),
        ('\nhands = "open\n', "line 2 of .*: cannot read .* between two quotes"),
        ("# All or Nothing\nMade by: Bo\nslices = 9", "line 2 of .*: cannot read 'Made by: Bo'"),
        ("From: Bo\nMade by: Bo\nslices = 9", "line 1 of .*: cannot read 'From: Bo'"),
        ("# All or Nothing\nMade by: Bo\nslices: 9", "line 2 of .*: cannot read 'Made by: Bo'"),
        ("points = 1.000", r"line 1 of .*: by '1.000' for points, is 1 or 1,000 meant\? Write 1 or 1000$"),
        ("rounds = 20.000", r"is 20 or 20,000 meant\? The most is 1,000. Write 20$"),
        ("name = Ours, slices = 9", "give each rule a line of its own"),
        ("points = 1.5", "whole number from 1 to 10,000, or none, not 1.5$"),
        ("points = 3 slices", "not '3 slices'$"),
        ("Play until = -20 points", "must be 20 points, 40 points, 3 rounds or We're full"),
        ("hand size = 5\nCards in a hand = 6", "line 2 of .*: 'Cards in a hand' is given twice$"),
        ("Play until = 20 points\nrounds = 3", "line 2 of .*: 'rounds' is given twice$"),
        (f"game = 0x{'f' * 5000}", "too large"),
        (f"game = 0x{'f' * 2900}", "these rules are for a number so large"),
        (f"name = 0x{'f' * 2900}", "name must be text"),
        ('{"format": "pizzanight-record", "version": 1}', "is the record of a game"),
        ("slices: 9", "a rule is written as key = value"),
        ("slices = 9\nslices = 8", "line 2 of .*: 'slices' is given twice$"),
        ('name = "a\\u001b[2J"', "no control characters$"),
        (f'name = "{"x" * 61}"', "name must be text of at most 60 characters"),
        (f"slices = {'9' * 5000}", "too large"),
        (f"slices = {'[' * 5000}", "too large"),
        (f"{'a.' * 5000}a = 1", "too long"),
        ("#" * 200_001, "the limit is 200 kB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_told_in_one_line_with_its_file(tmp_path, text, fault):
    with pytest.raises(RulesError, match=fault) as refusal:
        house_rules.load(ALL_OR_NOTHING, saved(tmp_path, text), [])
    assert "ours.toml" in str(refusal.value)
    assert str(refusal.value).isprintable()


def test_a_change_goes_on_top_of_the_file_and_takes_its_own_blame(tmp_path):
    file = saved(tmp_path, "slices = 9\npoints = 40\n[deck]\nred1 = 0")
    rules = house_rules.load(ALL_OR_NOTHING, file, ["slices=10", "deck.red2=5", "rounds=3", "name=1984"])
    assert rules == ALL_OR_NOTHING.rules(name="1984", slices=10, rounds=3, deck={"red1": 0, "red2": 5})
    with pytest.raises(RulesError, match=r"^slices must be"):
        house_rules.load(ALL_OR_NOTHING, file, ["slices=99"])


def test_rounds_alone_end_the_game_until_they_are_taken_away():
    standard = ALL_OR_NOTHING.rules()
    by_rounds = house_rules.change(ALL_OR_NOTHING, standard, ["rounds=3"])
    assert (by_rounds.points, by_rounds.rounds) == (None, 3)
    assert house_rules.change(ALL_OR_NOTHING, by_rounds, ["rounds=null"]) == standard
    assert house_rules.change(ALL_OR_NOTHING, by_rounds, ["points=40"]).describe() == [
        "The game ends at 40 points or after 3 rounds."
    ]


@pytest.mark.parametrize(
    ("game", "sets", "reason"),
    [
        (ALL_OR_NOTHING, [*only(green2=20, black4=9, red2=4, double=1), "slices=11"], "exactly 11"),
        (ALL_OR_NOTHING, only(green1=11), "adds up to only 11"),
        (ALL_OR_NOTHING, only(green3=8), "8 cards, and 2 players need at least 9"),
        (ALL_OR_NOTHING, only(black4=20), "no card can open"),
        (ALL_OR_NOTHING, [f"deck.green{n}=40" for n in range(1, 9)], "344 cards, and the limit is 300"),
        (ALL_OR_NOTHING, ["hands"], "KEY=VALUE"),
        (SLICE, ["copies=3", "combos=3"], "2 players need 4 copies of each topping, or 4 combos"),
        (SLICE, ["toppings=olive,onion"], "8 slots need 4 toppings, not 2"),
        (SLICE, ["toppings=olive,onoin"], "did you mean 'onion'"),
        (SLICE, ["slots=7"], "an even number from 4 to 12"),
        (SLICE, ["flip_seconds=nan"], "a number from 1 to 10"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(game, sets, reason):
    with pytest.raises(RulesError, match=reason):
        house_rules.load(game, None, sets)


def test_the_search_for_a_pizza_agrees_with_trying_every_play():
    def finishes(count, left, slices):
        plays = ((count + step, card) for card in left for step in STEPS[card])
        return count == slices or any(
            finishes(after, left - Counter([card]), slices) for after, card in plays if 0 <= after <= slices
        )

    rng, verdicts = Random(1), Counter()
    for _ in range(400):
        rest, slices = Counter(rng.choices(list(NUMBER), k=5)), rng.randint(4, 14)
        due = finishes(3, rest, slices)
        assert can_finish(rest + Counter(["green3"]), ["green3"], slices) == due
        verdicts[due] += 1
    assert min(verdicts[True], verdicts[False]) > 50


def test_the_examples_and_the_manuals_files_are_accepted():
    texts = [file.read_text("utf-8") for file in (ROOT / "examples").glob("*.toml")]
    texts += re.findall(r"```toml\n(.*?)```", (ROOT / "docs/house-rules.md").read_text("utf-8"), re.DOTALL)
    assert len(texts) > 4
    for text in texts:
        game = GAMES[re.search('game = "(.*)"', text)[1]]
        assert house_rules.parse(game, text).describe()


CHOICES = {
    "all-or-nothing": {
        "hands": st.sampled_from(["open", "hidden"]),
        "opening": st.sampled_from(["green", "green-or-black"]),
        "scoring": st.sampled_from(["centre", "pizza"]),
        "points": st.none() | st.integers(1, 60),
        "rounds": st.none() | st.integers(1, 9),
        "hand_size": st.integers(1, 8),
        "slices": st.integers(4, 24),
        "tip": st.integers(0, 100),
        "carry_over": st.booleans(),
        **{f"score_table.{cards}": st.integers(0, 30) for cards in (1, 6, 12)},
        **{f"deck.{card}": st.sampled_from([0, 0, 0, 1, 3]) for card in NUMBER},
    },
    "slice": {
        "pizzas": st.integers(1, 3),
        "fresh_start": st.booleans(),
        "flip_seconds": st.floats(1, 10),
        "toppings": st.lists(st.sampled_from(get_args(Topping)), min_size=2, unique=True).map(",".join),
        "copies": st.integers(2, 20),
        "combos": st.integers(0, 12),
        "sauces": st.integers(0, 20),
        "slots": st.sampled_from([4, 6, 8, 10, 12]),
    },
}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@settings(max_examples=150, deadline=None, derandomize=True)
@given(data=st.data())
def test_accepted_rules_can_be_written_back_and_played(game, data):
    chosen = data.draw(st.fixed_dictionaries(CHOICES[game.id], optional={"name": st.text(max_size=8)}))
    players, rng = data.draw(st.sampled_from(game.players)), Random(data.draw(st.integers()))
    try:
        rules = house_rules.load(game, None, [f"{key}={value}" for key, value in chosen.items()])
        state = game.start(players, rules)
    except RulesError:
        return
    assert house_rules.parse(game, house_rules.to_toml(game, rules)) == rules
    bot = game.level(game.usual_bot).make(rng)
    for _ in range(300):
        if state.over:
            break
        if (seat := state.to_move()) is not None and rng.random() < 0.5:
            state.play(bot.choose(state.view(seat), state.legal))
        else:
            state.play(rng.choice(state.legal) if state.legal else state.chance(rng))


PIECES = [*"=\"'[]{},.\n #“”-1", "deck", "slices", "name", "game", "version", "red1", "1e999", "2026-01-01"]


@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2), max_size=9).map("".join))
def test_any_text_is_read_or_refused_in_one_line(text):
    for written in (text, f"slices = {text}", f"deck = {text}"):
        try:
            outcome = repr(house_rules.parse(ALL_OR_NOTHING, written))
        except PizzaNightError as error:
            outcome = str(error)
        assert outcome.isprintable()

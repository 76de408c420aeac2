"""House rules in the pages' own words and in ordinary spellings, and errors whose advice works."""

import re
from ast import literal_eval

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from pizzanight import house_rules
from pizzanight.cli import app, compare
from pizzanight.errors import PizzaNightError, RulesError
from pizzanight.games import GAMES
from pizzanight.games.settings import kinds_of
from pizzanight.web.routes import lab_form

AON, SLICE = GAMES["all-or-nothing"], GAMES["slice"]
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def every_way(game, key, value):
    """The rules from a file, from --set and from --against."""
    return [
        house_rules.parse(game, f"{key} = {value}  # Ours"),
        house_rules.load(game, None, [f"{key}={value}"]),
        compare._other(game, game.rules(), [f"{key}={value}"], game.players[0]),
    ]


def swept(game, key, values):
    return list(house_rules.sweep(game, game.rules(), key, values, most=12).variants.values())


@pytest.mark.parametrize(
    ("game", "key", "value", "meant"),
    [
        (AON, "hand size", "5", {"hand_size": 5}),
        (AON, "Hand-Size", "5 cards", {"hand_size": 5}),
        (AON, "hands", "“open”", {"hands": "open"}),
        (AON, "hands", "\u2018Challenge\u2019", {"hands": "open"}),
        (AON, "Play until", "We\u2019re full", {"points": None}),
        (AON, "Play until", "35 points", {"points": 35}),
        (AON, "Play until", "1 round", {"rounds": 1}),
        (AON, "points", "No limit", {"points": None}),
        (AON, "points", "1,000", {"points": 1000}),
        (AON, "points", "10 000", {"points": 10_000}),
        (AON, "points", "1e3", {"points": 1000}),
        (AON, "points", "\uff12\uff10", {"points": 20}),
        (AON, "points", "20.00", {"points": 20}),
        (AON, "slices", "10.000", {"slices": 10}),
        (AON, "green 3", "1", {"deck": {"green3": 1}}),
        (AON, "deck.On the house", "0", {"deck": {"house": 0}}),
        (AON, "name", "Zoë's take #2", {"name": "Zoë's take #2"}),
        (AON, "name", "“C# night”", {"name": "C# night"}),
        (AON, "name", "1984", {"name": "1984"}),
        (SLICE, "fresh_start", "yes", {"fresh_start": True}),
        (SLICE, "fresh start", "Off", {}),
        (SLICE, "flip_seconds", "1,5", {"flip_seconds": 1.5}),
        (SLICE, "flip_seconds", "1.500", {"flip_seconds": 1.5}),
        (SLICE, "Pace", "4 seconds", {"flip_seconds": 4}),
        (
            SLICE,
            "toppings",
            "Olive, onion, basil and pepper",
            {"toppings": ["olive", "onion", "basil", "pepper"]},
        ),
        (
            SLICE,
            "toppings",
            "[olive, onion, basil, pepper]",
            {"toppings": ["olive", "onion", "basil", "pepper"]},
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_ordinary_spelling_is_taken_everywhere(game, key, value, meant):
    assert every_way(game, key, value) == [game.rules.read(meant)] * 3


@each_game
def test_every_answer_in_the_lobby_is_taken(game):
    for option in game.options:
        due = [game.rules.read(pick.rules) for pick in option.picks]
        assert swept(game, option.label, ", ".join(pick.label for pick in option.picks)) == due
        for pick, rules in zip(option.picks, due, strict=True):
            keys = [key for key, value in pick.rules.items() if value is not None] or list(pick.rules)
            for key in (option.label, *keys):
                assert every_way(game, key, pick.label) == [rules] * 3
            if not pick.label.isdigit():
                assert compare._other(game, game.rules(), [pick.label], 2) == rules


@each_game
def test_every_label_in_the_lab_is_taken(game):
    for field in lab_form.fields_of(game):
        for word, label in field.choices.items() if field.control == "choice" else ():
            assert every_way(game, field.label, label) == every_way(game, field.key, word)
    for key, label in lab_form.sweepable(game).items():
        value = lab_form.examples(game.id)[key].split(", ")[-1]
        assert every_way(game, label, value) == every_way(game, key, value)


def test_a_list_may_span_lines_and_nothing_in_it_is_dropped():
    listed = 'toppings = [\n  "olive",  # [sic]\n  "onion",\n]\nslots = 4'
    assert house_rules.parse(SLICE, listed) == SLICE.rules(toppings=("olive", "onion"), slots=4)
    with pytest.raises(RulesError, match=r"line 5 .* slots must be"):
        house_rules.parse(SLICE, listed.replace("4", "5"))
    for stray in ("-pepper", "🍍"):
        with pytest.raises(RulesError, match=f"not '{stray}'"):
            house_rules.load(SLICE, None, [f"toppings=olive,onion,basil,mushroom,{stray}"])


@pytest.mark.parametrize(
    ("values", "points"),
    [
        ("50,100", [50, 100]),
        ("500,1,000,2,000", [500, 1000, 2000]),
        ("1,500; 2,500", [1500, 2500]),
        ("4 6  8", [4, 6, 8]),
        ("2,6..4", [2, 6, 5, 4]),
        ("2-4", [2, 3, 4]),
        ("“10,20”", [10, 20]),
        ("10, 10.0, 20 points", [10, 20]),
    ],
)
def test_a_sweep_takes_its_values_as_they_were_meant(values, points):
    assert [rules.points for rules in swept(AON, "points", values)] == points


def test_a_comma_that_may_lie_within_a_value_is_asked_about():
    with pytest.raises(RulesError, match="is '1,500' one value or two"):
        swept(AON, "points", "500, 1,500")
    with pytest.raises(RulesError, match=r"Write 1\.5 for one, or 1, 5 for two"):
        swept(SLICE, "flip_seconds", "1,5 3")


@pytest.mark.parametrize("flag", ["--sweep", "--rules", "--bots"])
def test_a_flag_is_refused_twice_where_both_would_be_wanted(flag):
    done = CliRunner().invoke(app, ["compare", "slice", flag, "a=1,2", f"{flag}=b=1,2"])
    assert isinstance(done.exception, PizzaNightError)
    assert str(done.exception).startswith(f"{flag} is given more than once")


def test_any_other_repeat_is_told_of(tmp_path, caplog):
    first, last = tmp_path / "first.md", tmp_path / "last.md"
    sets = ["--set", "pizzas=1", "--set", "Pizzas to win=2"]
    done = CliRunner().invoke(app, ["design", "Slice", *sets, "-o", str(first), "--output", str(last)])
    assert "--output is given more than once" in done.stderr
    assert "pizzas is set twice" in caplog.text
    assert house_rules.load(SLICE, last) == SLICE.rules(pizzas=2)


@pytest.mark.parametrize("text", ["", " \n", "# To buy\n\n## Flour\n", "# slices = 9", "[deck]"])
def test_a_file_with_no_rules_is_refused_by_a_page_and_warned_of_by_a_command(tmp_path, caplog, text):
    with pytest.raises(RulesError, match=r"^'ours.toml' holds no house rules"):
        house_rules.parse_saved(AON, text.encode(), "ours.toml")
    (tmp_path / "ours.toml").write_text(text)
    assert house_rules.load(AON, tmp_path / "ours.toml") == AON.rules()
    assert "holds no house rules" in caplog.text


def test_a_change_may_mend_a_fault_in_the_file(tmp_path):
    (tmp_path / "ours.toml").write_text("slices = 99")
    assert house_rules.load(AON, tmp_path / "ours.toml", ["slices=9"]) == AON.rules(slices=9)


# Advice


def good_lines(game):
    lines = [(option.label, pick.label) for option in game.options for pick in option.picks]
    for key, value in lab_form.entries(game, game.rules()).items():
        lines += [(spelling, value or "none") for spelling in (key, game.rules.label(key))]
    return [*lines, ("game", game.id), ("version", "1")]


@st.composite
def slipped(draw, word):
    place = draw(st.integers(0, len(word) - 1))
    return word[:place] + draw(st.sampled_from(["", "s", "e", word[place] * 2])) + word[place + 1 :]


def followed(key, value, error):
    """Each line that somebody could write by doing just what the error says."""
    if found := re.search(r"no rule (.+); the nearest is (.+?), but (.+)", error):
        return followed(key.replace(literal_eval(found[1]), literal_eval(found[2])), value, found[3])
    if found := re.search(r"no (rule|card) (.+); did you mean (.+)\?$", error):
        return [(key.replace(literal_eval(found[2]), literal_eval(found[3])), value)]
    if found := re.search(r"not (.+): did you mean (.+)\?$", error):
        wrong = literal_eval(found[1]) if key != "game" else value
        start, _, end = value.rpartition(wrong)
        return [(key, start + literal_eval(found[2]) + end)]
    if found := re.search(r"Write (\d+)(?: or (\d+))?$", error):
        return [(key, number) for number in found.groups() if number]
    if found := re.search(r"must be ([\w ,'-]+ or [\w '-]+), not", error):
        choices = re.split(", | or (?!black)", found[1])
        return [(key, word) for word in choices if not re.search("number|list", found[1])]
    return []


@each_game
@settings(max_examples=250)
@given(data=st.data())
def test_following_advice_never_gives_a_second_error(game, data):
    key, value = data.draw(st.sampled_from(good_lines(game)))
    if data.draw(st.booleans()):
        key = data.draw(slipped(key) | st.sampled_from(["hand", "slice", "point", "copy", "pizza", "card"]))
    else:
        value = data.draw(slipped(value) | st.sampled_from(["1.000", "2.500", "40.000", "maybe"]))
    try:
        house_rules.parse(game, f"{key} = {value}")
    except RulesError as error:
        for better_key, better_value in followed(key, value, str(error)):
            house_rules.parse(game, f"{better_key} = {better_value}")


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("hand = 5", "did you mean 'hand_size'"),
        ("hand = open", "did you mean 'hands'"),
        ("pionts = 0", "the nearest is 'points', but points must be"),
        ('game = "Todo o nada"', "no game 'Todo o nada'; did you mean 'all-or-nothing'"),
        ("game = slise", "for 'slise', not All or Nothing$"),
        ("scoring = most", "must be Its cards or One point"),
        ("xyz = 1", "choose from Name your rules, Hands, Opening card"),
    ],
)
def test_advice_fits_the_rest_of_the_line_and_uses_the_pages_words(line, advice):
    with pytest.raises(RulesError, match=advice):
        house_rules.parse(AON, line)


@each_game
def test_the_sweep_that_an_error_suggests_can_be_run(game):
    for key in set(kinds_of(game.rules)) - {"name", "deck", "score_table", "toppings"}:
        with pytest.raises(RulesError, match="such as") as refusal:
            swept(game, key, "")
        assert len(swept(game, *str(refusal.value).partition("such as ")[2].split("="))) > 1


def test_advice_about_a_small_deck_is_for_those_who_will_play():
    with pytest.raises(RulesError, match="4 players need 8 copies"):
        house_rules.load(SLICE, None, ["copies=3", "combos=0", "slots=4"], players=4)
    house_rules.load(SLICE, None, ["copies=8", "combos=0", "slots=4"]).check_playable(4)


@pytest.mark.parametrize(
    "text",
    [
        "[score_table]\n12 = 1,000\n6 = 10",
        "[Score table]\nfrom 6 cards = 10 points\n12+ = 1000",
        "score_table = {6 = 10, 12 = 1000}",
        "Score table = 6: 10, 12: 1,000",
        "score_table = 6:10,12:1000",
        "Points from 6 cards = 10\npoints from 12 cards = 1000",
        'score_table = "6 cards = 10; 12 cards = 1000"',
    ],
)
def test_a_score_table_in_each_of_its_spellings(text):
    assert house_rules.parse(AON, text).settings()["score_table"] == {"6": 10, "12": 1000}


@pytest.mark.parametrize(
    ("change", "steps"),
    [
        ("score_table.12=30", [(6, 10), (12, 30)]),
        ("score_table=12:30", [(12, 30)]),
        ("score_table=2:5,100:7", [(2, 5), (100, 7)]),
        ("score_table=none", []),
    ],
)
def test_a_line_adds_to_a_score_table_and_a_whole_one_replaces_it(change, steps):
    assert house_rules.change(AON, AON.rules(score_table={"6": 10}), [change]).steps() == steps


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (
            "score_table = [1, 2, 4]",
            "pairs of cards (1 to 999) and points, such as 6: 10, 12: 30, not a list",
        ),
        ("[score_table]\nsix = 10", "line 2 of your text: score_table must be pairs of cards"),
        ("[score_table]\n6 = lots", "score_table.6 must be a whole number from 0 to 1,000, not 'lots'"),
        ("score_table = 6: 10, 6: 12", "score_table.6 is given twice"),
        ("score_table = " + ", ".join(f"{n}: {n}" for n in range(1, 26)), "at most 24 lines"),
    ],
)
def test_a_faulty_score_table_is_told_what_is_wrong(text, fault):
    with pytest.raises(RulesError, match=re.escape(fault)):
        house_rules.parse(AON, text)

"""People's records get the lab's measures, and nothing that a bot did is put down to them."""

import json
from math import inf
from pathlib import Path

import pytest

from pizzanight.errors import PizzaNightError
from pizzanight.games import GAMES
from pizzanight.games.measures import SHARE, Measure
from pizzanight.lab import charts
from pizzanight.lab.experiments import simulate
from pizzanight.lab.people.files import Record, records_at, records_in
from pizzanight.lab.people.outline import outline_of
from pizzanight.lab.people.report import study_report
from pizzanight.lab.people.samples import Sample
from pizzanight.lab.people.studying import study
from pizzanight.records import event_line, header_line
from tests.support.bot_games import positions
from tests.support.process import run
from tests.support.records import random_record

GAME = GAMES["all-or-nothing"]
DECK = len(GAME.rules().cards())
TWO_ROUNDS = (Path(__file__).parents[1] / "records/playthroughs/two-rounds.jsonl").read_text().splitlines()


def noted(lines, notes=lambda number, event: {}, **header):
    first, *events = map(json.loads, lines)
    return [json.dumps(first | header), *(json.dumps(e | notes(n, e)) for n, e in enumerate(events))]


def studied(*records, bots=(), games=2):
    return study([Record(f"{n}.jsonl", lines) for n, lines in enumerate(records)], bots, games=games, jobs=1)


def values(*records):
    (rule_set,) = studied(*records).rule_sets
    return {key: found.people.value for key, found in rule_set.measures.items() if found.people}


def played_by(bots, seed, **settings):
    events = []
    for _ in positions(bots, settings, seed, events):
        pass
    return [header_line(GAME, bots, GAME.rules.read(settings)), *map(event_line, events)]


def test_one_game_has_its_figures_and_no_interval():
    (found,) = studied(TWO_ROUNDS).rule_sets
    expected = {"wins_seat_0": 0, "wins_seat_1": 1, "moves": 12, "rounds": 2, "points_per_round": 9}
    assert values(TWO_ROUNDS).items() >= expected.items()
    assert {finding.people.low for finding in found.measures.values() if finding.people} == {None}
    assert {bot.real for finding in found.measures.values() for bot in finding.bots.values()} == {None}
    assert (found.games_not_saying, found.measures["minutes"].people) == (1, None)
    assert "does not say who was a bot" in found.notes[0]


def test_the_bots_figures_are_those_of_simulate():
    (found,) = studied(TWO_ROUNDS, bots=["easy"], games=20).rule_sets
    results = simulate(GAME, GAME.rules.read(found.rules), ["easy", "easy"], games=20, jobs=1)
    for key in ("cards_per_round", "minutes", "wins_seat_0"):
        bot, figure = found.measures[key].bots["easy"], results.measures[key]
        assert (bot.value, bot.low, bot.high) == (figure.value, figure.low, figure.high)


def waits_by_hand(seed, settings):
    """For each seat: its chances to finish, those that it passed up, and what each wait earned."""
    chances, passed, earned, events = [0, 0], [0, 0], [[], []], []
    states = [state.copy() for state in positions(["patient:20"] * 2, settings, seed, events)]
    moves = [event for event in events if hasattr(event, "seat")]
    turned_down, scores = {}, [0, 0]
    for before, move in zip(states, moves, strict=False):
        seat, after = move.seat, before.copy()
        after.play(move)
        if before.can_finish():
            chances[seat] += 1
            if after.count != after.target:
                passed[seat] += 1
                turned_down.setdefault(seat, before.view(None).prizes[seat])
        if after.turn is None:
            for waiter, points in turned_down.items():
                earned[waiter].append(after.scores[waiter] - scores[waiter] - points)
            turned_down, scores = {}, after.scores
    return chances, passed, earned


@pytest.mark.parametrize("person", [0, 1])
def test_waits_and_tips_count_only_for_the_person(person):
    settings = {"rounds": 8, "tip": 2}
    chances, passed, earned = waits_by_hand(4, settings)
    assert sum(map(len, earned)) > settings["rounds"]  # So both wait in the same round.
    bots = [None if seat == person else "patient" for seat in range(2)]
    found = values(noted(played_by(["patient:20"] * 2, 4, **settings), bots=bots))
    assert found["declined"] == passed[person] / chances[person]
    assert found["tips"] == passed[person]
    assert found["waiting_earns"] == sum(earned[person]) / len(earned[person])


def test_wins_are_a_persons_among_bots_and_a_seats_among_people():
    found = values(noted(TWO_ROUNDS, bots=["easy", None]))
    assert (found["wins_person"], "wins_seat_0" in found) == (1, False)
    left = noted(
        TWO_ROUNDS, lambda _, event: {"by": "bot"} if event.get("seat") == 1 else {}, bots=[None] * 2
    )
    assert values(left)["wins_person"] == 0
    assert "a stand-in in 1" in studied(left).rule_sets[0].notes[0]


def test_burns_and_chains_belong_to_whoever_slapped():
    lines = random_record("slice", ["Ada", "Bo"], pizzas=1, slots=4)
    game = GAMES["slice"]
    state = game.start(2, game.rules.read({"pizzas": 1, "slots": 4}))
    for line in lines[1:]:
        state.play(game.read_event(json.loads(line)))
    ada, bo = values(noted(lines, bots=[None, "easy"])), values(noted(lines, bots=["easy", None]))
    both = values(lines)
    assert [ada["burns"], bo["burns"]] == state.burns != state.burns[::-1]
    assert both["burns"] == sum(state.burns) / 2
    assert min(ada["chain_length"], bo["chain_length"]) < both["chain_length"]
    assert ada["idle_cards"] == both["idle_cards"]


def test_slaps_are_measured_only_on_peoples_own_reactions():
    def hands(_, event):
        return {"reactions": {"0": 400}} if event["type"] == "slap" else {"late_reactions": {"1": 430}}

    plain = random_record("slice", ["Ada", "Bo"], pizzas=1, slots=4)
    assert values(noted(plain, hands))["close_slaps"] == 1
    assert "close_slaps" not in values(plain) | values(noted(plain, hands, bots=[None, "easy"]))


def test_minutes_are_the_clocks_less_any_break():
    assert values(noted(TWO_ROUNDS, lambda n, _: {"at": n * 6000}))["minutes"] == 1.3
    assert values(noted(TWO_ROUNDS, lambda n, _: {"at": n * 6000 + (n > 5) * 10**7}))["minutes"] == 1.2
    for times in (lambda n: n * 10**8, lambda n: "soon", lambda n: -n):
        assert "minutes" not in values(noted(TWO_ROUNDS, lambda n, _, times=times: {"at": times(n)}))


def test_unfinished_and_stopped_games_count_round_by_round():
    cut = values(TWO_ROUNDS[:-1])
    assert (cut["points_per_round"], cut.keys() & {"moves", "rounds", "wins_seat_0"}) == (12, set())
    # Bo could finish the pizza when the host stops the game, and that is no wait.
    endless = [*noted(TWO_ROUNDS[:-1], rules={"points": None}), '{"type": "stop"}']
    (found,) = studied(endless).rule_sets
    assert values(endless).items() >= {"wins_seat_1": 1, "declined": cut["declined"]}.items()
    assert (found.stopped_by_host, "moves" in found.measures) == (1, False)
    assert set(found.measures["cards_per_round"].bots) == {"classic", "patient"}


def test_rules_and_sizes_are_kept_apart_and_a_game_counts_once():
    two, other = (random_record("all-or-nothing", ["A", "B"], seed, rounds=1) for seed in (1, 2))
    found = studied(
        two[:-1],
        two,
        noted(two, players=["X", "Y"], bots=[None, "easy"]),
        noted(other, rules={"rounds": 1, "hand_size": 4, "name": "Mine"}),
        random_record("all-or-nothing", ["A", "B", "C"], rounds=1),
        TWO_ROUNDS,
    )
    assert [rule_set.files for rule_set in found.rule_sets] == [
        ["2.jsonl", "3.jsonl"],
        ["5.jsonl"],
        ["4.jsonl"],
    ]
    assert found.skipped_by_cause() == {"the same game as 2.jsonl, which counts once": ["1.jsonl", "0.jsonl"]}


def test_titles_say_what_differs_and_no_rule_is_told_twice(monkeypatch):
    monkeypatch.setattr(charts, "bars", lambda *_: "")
    changes = [{}, {"hands": "open", "slices": 9}, {"tip": 5, "name": "Mine"}]
    found = studied(*(random_record(GAME.id, ["A", "B"], rounds=1, **change) for change in changes))
    outline = outline_of(found)
    assert {
        heading.title.removeprefix("All or Nothing for 2 players: "): heading.rules
        for heading in outline.headings
    } == {
        "only the shared rules": "",
        "hands are open": "A pizza has 9 slices.",
        "“Mine”": "Passing up a finish earns a tip of 5 points.",
    }
    assert outline.shared == {"All sets": "The game ends after 1 round."}
    page = study_report(found)
    for words in ("ends after 1 round", "has 9 slices", "never waits", "Each bot played 2 games"):
        assert page.count(words) == 1


@pytest.mark.parametrize(
    ("settings", "ends"),
    [
        ({"score_table": {"4": 10, "16": 50}, "carry_over": True}, (-100, 100)),
        ({"score_table": {"4": 50, "16": 10}, "tip": 5, "points": 18}, (5 - 100, 100 + 4 * 5)),
        ({"scoring": "pizza", "carry_over": True, "deck": {"house": 0}}, (-1, 1)),
        ({"score_table": {"999": 1}, "carry_over": True, "rounds": 3}, (-6 * DECK, 6 * DECK)),
        ({"carry_over": True}, (-inf, inf)),
    ],
)
def test_an_interval_is_cut_to_what_the_rules_allow(settings, ends):
    assert GAME.study.measures(GAME.rules.read(settings))["waiting_earns"].limits == ends


def test_an_interval_that_tells_nothing_is_said_in_words():
    (found,) = studied(*(played_by(["patient:20"] * 2, seed, rounds=8, tip=5) for seed in range(2))).rule_sets
    earns, rounds = found.measures["waiting_earns"], found.measures["rounds"]
    assert earns.people.interval_in_words(earns.unit) == "too few games"
    assert earns.sentence.endswith("points. With so few games, the true figure could be far from that.")
    assert rounds.people.interval_in_words(rounds.unit) == "8.00 to 8.00"


def test_only_a_difference_beyond_luck_is_real():
    records = [played_by(["patient:20"] * 2, seed, rounds=4) for seed in range(10)]
    (found,) = studied(*records, bots=["classic", "patient:20"], games=60).rule_sets
    assert found.measures["declined"].bots["classic"].real
    assert not any(finding.bots["patient:20"].real for finding in found.measures.values() if finding.bots)
    assert "higher than for classic, a real difference" in found.measures["declined"].sentence
    assert (found.measures["rounds"].people.low, found.measures["rounds"].people.high) == (4, 4)


@pytest.mark.parametrize(
    ("unit", "totals", "ends"),
    [
        ("moves", [(80, 1)] * 3, (44.87, 115.13)),  # 80 ± 4.303 × √(20² / 2 / 3)
        ("burns", [(0, 1)] * 3, (0, 1.76)),
        (SHARE, [(0, 5)] * 3, (0, 0.71)),  # Clopper and Pearson's, for 0 of 3.
        (SHARE, [(2, 4)] * 3, (0.11, 0.89)),  # Wilson's, for 6 of 12 with t = 4.303.
    ],
)
def test_games_that_agree_by_luck_still_get_a_wide_interval(unit, totals, ends):
    assert Sample(Measure("", "", unit, ""), totals).interval() == pytest.approx(ends, abs=0.01)


def test_a_pocket_editions_saved_games_are_read():
    saved = json.dumps({"format": "pizzanight-games", "version": 2, "games": [{"record": TWO_ROUNDS}]})
    assert list(records_in("all.json", saved.encode("utf-16"))) == [Record("all.json, game 1", TWO_ROUNDS)]
    assert "cut short" in next(records_in("all.json", saved.encode()[:-9])).cause


@pytest.mark.parametrize(
    ("lines", "bots", "cause"),
    [
        (TWO_ROUNDS[:2], (), "no game to study: 0.jsonl: no move was made"),
        (noted(TWO_ROUNDS, bots=["easy", "easy"]), (), "bots played every seat"),
        (TWO_ROUNDS, ["clasic"], "did you mean 'classic'"),
    ],
)
def test_nothing_to_study_is_an_error(lines, bots, cause):
    with pytest.raises(PizzaNightError, match=cause):
        studied(lines, bots=bots)


def test_names_stay_text_in_a_report(tmp_path):
    named = noted(TWO_ROUNDS, rules={"rounds": 2, "name": "<i>Mine"}, bots=[None, "<i>\x1b"])
    records = [Record("a", named), *records_in("<i>\x1b.txt", b"<i>"), *records_at([tmp_path])]
    page = study_report(study(records, games=2, jobs=1))
    assert ("<i>" in page, "\x1b" in page, page.count("&lt;i&gt;")) == (False, False, 4)
    assert "the folder holds no files" in page


def test_the_command_takes_a_folder_and_names_what_it_skips(tmp_path):
    (tmp_path / "night").mkdir()
    (tmp_path / "night/good.jsonl").write_text("\r\n".join(TWO_ROUNDS), "utf-16")
    (tmp_path / "[b]ad.jsonl").write_text("\n".join([*TWO_ROUNDS[:2], *TWO_ROUNDS[3:]]))
    (tmp_path / ".DS_Store").write_bytes(bytes(9))
    found = json.loads(run("study", ".", "--games", 2, "--json", cwd=tmp_path).stdout)
    assert (found["version"], found["rule_sets"][0]["measures"]["moves"]["people"]["value"]) == (1, 12)
    assert [skipped["file"] for skipped in found["skipped"]] == ["[b]ad.jsonl"]
    summary = run("study", ".", "--games", 2, cwd=tmp_path).stdout
    assert "Skipped [b]ad.jsonl: line 3: it is seat 0's turn" in summary
    assert "could be luck" in summary

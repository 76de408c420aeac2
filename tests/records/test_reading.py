"""Whatever a file holds, the reader plays it or refuses it in one line. It never crashes."""

import codecs
import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pizzanight import textfiles
from pizzanight.errors import PizzaNightError
from pizzanight.games import GAMES
from pizzanight.records import RecordError, Replay

RECORDS = [
    path.read_text(encoding="utf-8")
    for path in sorted(Path(__file__).with_name("playthroughs").glob("*.jsonl"))
]
HEADER = {"format": "pizzanight-record", "version": 1, "game": "all-or-nothing", "players": ["Ada", "Bo"]}
TEXT = '{"players": ["Zoë", "李\u2028🍕"]}\n\n{"type": "flip"}\n'


def header(**changes):
    return json.dumps(HEADER | changes)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"], ids=str
)
def test_text_is_the_same_however_it_was_saved(encoding, line_end):
    assert textfiles.decode(TEXT.replace("\n", line_end).encode(encoding)) == TEXT


@pytest.mark.parametrize(
    ("saved", "reason"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01", "is not a text file"),
        ("one\r\nZoë".encode("cp1252"), "line 2 of .* is not UTF-8 text: save it as UTF-8"),
        (codecs.BOM_UTF16_BE + b"\0a\0", "line 1 of .* is not UTF-16-BE text"),
    ],
)
def test_a_file_that_is_not_text_is_refused(tmp_path, saved, reason):
    (tmp_path / "game").write_bytes(saved)
    with pytest.raises(textfiles.TextFileError, match=reason):
        textfiles.read_file(tmp_path / "game")


def test_a_missing_file_a_folder_and_a_huge_file_are_refused(tmp_path):
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(32 * 2**20 + 1)
    for name, reason in {"gone": "there is no file", "": "is a folder", "huge": "the limit is 32 MB"}.items():
        with pytest.raises(textfiles.TextFileError, match=reason):
            textfiles.read_file(tmp_path / name)


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        ([], "line 1: the file is empty"),
        (["name,score"], "line 1: not a Pizza Night record"),
        (["[", header()], "line 1: .* must start with a JSON object on one line"),
        (["{", '"version": 1'], "line 1: .* must start with a JSON object on one line"),
        ([header(version=2)], "line 1: the record has version 2"),
        ([header(game="slices")], "line 1: there is no game 'slices'; did you mean 'slice'"),
        ([header(players=["Ada"])], "line 1: All or Nothing is for 2 to 4 players, not 1"),
        ([header(rules={"pionts": 9})], "line 1: there is no rule 'pionts'; did you mean 'points'"),
        ([header(rules={"points": 0})], "line 1: points must be a whole number from 1 to 10,000"),
        ([header(), "", '{"type": "shuf'], "line 3: the line is cut off"),
        ([header(), "[]"], "line 2: not a JSON object"),
        ([header(), "[" * 100_000], "line 2: "),
        ([header(), '{"type": "flip"}'], "line 2: not an event of All or Nothing"),
        ([header(), '{"type": "pass", "seat": true}'], "line 2: not an event of All or Nothing"),
        ([header(), '{"type": "pass", "seat": 0}'], "line 2: a shuffle is due"),
        ([header(), '{"type": "shuffle", "deck": ["joker"]}'], "line 2: .* has 1 'joker' too many"),
        ([header(), json.dumps({"type": "x" * 10_000})], r"line 2: .{200}\.\.\.$"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_bad_record_is_refused_with_its_line_and_the_cause(lines, reason):
    with pytest.raises(RecordError, match=f"^{reason}"):
        list(Replay(lines))


def test_fields_that_the_rules_do_not_know_are_kept_and_ignored():
    replay = Replay([header(rules={"points": None}, bots=[None, "easy"]), '{"type": "stop", "at": 7}'])
    assert [step.fields["at"] for step in replay] == [7]
    assert replay.state.over


def test_a_whole_number_may_be_written_with_a_point():
    assert Replay([header(version=1.0, rules={"points": 20.0})]).rules.points == 20


def read_or_refuse(saved):
    refusal = ""
    try:
        replay = Replay(textfiles.decode(saved).split("\n"))
        bot = replay.game.level(replay.game.usual_bot)
        json.dumps(replay.position(bot))
        for step in replay:
            json.dumps(replay.position(bot))
            assert all(replay.game.tell(effect, replay.players) for effect in step.effects)
    except PizzaNightError as error:
        refusal = str(error)
    assert refusal.isprintable()
    assert len(refusal) < 250


fuzz = settings(max_examples=400, derandomize=True, database=None, deadline=None)
RULES = sorted({key for game in GAMES.values() for key in game.rules.__struct_fields__})
WORDS = ["add", "swap", "stop", "shuffle", "slap", "sauce", "fresh", "green1", "red9", "olive", *GAMES]
words = st.sampled_from(WORDS) | st.text(max_size=8)
values = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 13) | st.integers() | st.floats() | words,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(words, inner, max_size=3),
    max_leaves=6,
)


@fuzz
@given(st.sampled_from(RECORDS), st.integers(0, 3000), st.integers(0, 40), st.binary(max_size=12))
def test_damaged_bytes_never_crash_the_reader(record, start, lost, noise):
    saved = record.encode()
    start %= len(saved)
    read_or_refuse(saved[:start] + noise + saved[start + lost :])


@fuzz
@given(st.sampled_from(RECORDS), st.data())
def test_changed_fields_and_moved_lines_never_crash_the_reader(record, draws):
    lines = [json.loads(line) for line in record.splitlines()]
    line = draws.draw(st.sampled_from(lines))
    change = draws.draw(st.sampled_from(["field", "rule", "move"]))
    if change == "field":
        line[draws.draw(st.sampled_from(list(line)))] = draws.draw(values)
    elif change == "rule":
        lines[0]["rules"][draws.draw(st.sampled_from(RULES))] = draws.draw(values)
    else:
        lines.insert(draws.draw(st.integers(0, len(lines))), line)
    read_or_refuse("\n".join(map(json.dumps, lines)).encode())

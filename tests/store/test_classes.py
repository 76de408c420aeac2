"""What every store does for classes."""

import time

import pytest

from pizzanight.classroom.roll import Pupil, Roll
from pizzanight.classroom.storage import (
    Answer,
    EraseClass,
    ErasePupil,
    NoteGame,
    SaveAnswer,
    SaveRoll,
    SaveTable,
    Score,
    player_key,
)
from pizzanight.store.schema import TABLES
from pizzanight.table.storage import AddLine, Cutoffs, Finish, FinishedGame, TableWrite
from tests.store import test_store
from tests.store.test_store import ODD_NAME, a_setup, begin, finish

store = test_store.store

ROLL = Roll(ODD_NAME, ["teacher"], 0, pupils=[Pupil(1, ODD_NAME), Pupil(2, "Bo"), Pupil(3, "Cy")])


def game(match_id, pupils, finished=True):
    changes = [AddLine(match_id, 0, "header"), NoteGame(match_id, pupils), AddLine(match_id, 1, "deal")]
    changes += [SaveAnswer(match_id, pupil, Answer(pupil, 1, 3, 5, [], 900)) for pupil in pupils]
    return changes + [Finish(FinishedGame(match_id, "slice", [], []), [])] * finished


@pytest.fixture
def write(store):
    """To a class with two finished games, one that was abandoned and one in play."""
    store.create_class("BBBBB", Roll("", ["teacher"], 0))
    epoch = store.load_class("BBBBB").epoch

    def write(*changes):
        return store.write([TableWrite("BBBBB", epoch, changes)])

    write(SaveRoll(ROLL), *game("first", [1, 2]), *game("second", [2, 3]), *game("dropped", [1, 3], False))
    write(*game("live", [2, 3], False), SaveTable(4, a_setup()), SaveTable(4, a_setup("live")))
    return write


def rows(store, table, column="*"):
    return store.transact(lambda db: db.execute(f"SELECT {column} FROM {table}").fetchall())


def test_a_class_comes_back_whole_and_only_its_last_holder_writes(store, write):
    write(SaveTable(5, a_setup()), SaveTable(5, None))
    stored = store.load_class("BBBBB")
    assert (stored.roll, stored.tables) == (ROLL, {4: (a_setup("live"), ["header", "deal"])})
    assert stored.scores == {(1, 1): Score(2, 2), (2, 1): Score(3, 3), (3, 1): Score(3, 3)}
    assert write(EraseClass()) == {"BBBBB"}
    assert store.classes_of("teacher") == {"BBBBB": ROLL}


def test_a_class_is_never_taken_for_a_table(store, write):
    assert (store.setup("BBBBB"), store.load("BBBBB"), store.tables_of("teacher")) == (None, None, [])
    assert (store.create("BBBBB", a_setup()), store.create("CCCCC", a_setup())) == (False, True)
    assert (store.roll("CCCCC"), store.load_class("CCCCC"), store.classes_of("ada")) == (None, None, {})
    assert write(SaveRoll(ROLL)) == set()


def test_a_later_try_replaces_the_answers_but_not_the_time(store, write):
    write(
        *(
            SaveAnswer("live", 9, Answer(2, 2, 8, 11, wrong, ms))
            for wrong, ms in (([10], 700), ([10, 12], None))
        )
    )
    assert store.answers("BBBBB", 2) == [Answer(2, 2, 8, 11, [10, 12], 700)]


def test_erasing_a_pupil_takes_their_answers_and_games_but_not_their_classmates_answers(store, write):
    write(AddLine("dropped", 2, "stop"), ErasePupil(1))
    for table in ("matches", "lines", "played"):
        assert {match_id for (match_id,) in rows(store, table, "match_id")} == {"second", "live"}
    assert [answer.pupil for answer in store.answers("BBBBB", 1)] == [2, 2, 2, 3, 3, 3]
    assert [game.match_id for _, game in store.finished_games(player_key("BBBBB", 3))] == ["second"]


def test_erasing_a_class_leaves_no_row(store, write):
    write(EraseClass())
    assert {table: rows(store, table) for table in TABLES} == {table: [] for table in TABLES}


def test_erasing_a_class_spares_the_games_of_a_table_that_once_had_its_code(store):
    finish(store, "BBBBB", begin(store, "BBBBB", "older"), "older")
    store.sweep(Cutoffs(tables=time.time() + 1, waiting_tables=0, games=0))
    store.create_class("BBBBB", ROLL)
    store.write([TableWrite("BBBBB", store.load_class("BBBBB").epoch, [EraseClass()])])
    assert store.record("older") == [ODD_NAME, "deal"]


def test_a_class_and_its_game_in_play_outlast_idle_tables(store, write):
    soon = time.time() + 1
    store.sweep(Cutoffs(tables=soon, waiting_tables=soon, games=0, classes=0))
    assert {match_id for (match_id,) in rows(store, "matches", "match_id")} == {"first", "second", "live"}
    assert store.sweep(Cutoffs(tables=0, waiting_tables=0, games=0, classes=soon))
    assert not any(rows(store, table) for table in TABLES)

"""What each step of the schema makes of the rows before it, on both databases."""

import asyncio
import json

import pytest

from pizzanight.classroom.roll import Roll
from pizzanight.store import open_database, schema
from pizzanight.store.sqlite import SqliteStore

MISS = '{"type":"add","seat":1,"card":"green2","wrong_answers":[6]}'


def version_1_setup(match_id):
    seats = [
        {"id": 1, "name": "Bo", "chef": 0, "owner": "bo"},
        {"id": 2, "name": "Cy", "chef": 1, "owner": "cy"},
    ]
    waiting = [{"id": 3, "name": "Di", "chef": 2, "owner": "di"}]
    people = {"host": "bo", "founder": "teacher", "seats": seats, "waiting": waiting}
    return json.dumps({"game_id": "all-or-nothing", "match_id": match_id, **people})


def fill_version_1(db):
    db.execute("INSERT INTO tables VALUES ('BBBBB', 1, ?, 'latest', 4e9)", (version_1_setup("latest"),))
    games = {
        "latest": ("BBBBB", "bo cy"),
        "earlier": ("BBBBB", "bo cy"),
        "alone": ("GONE", "bo"),
        "lost": ("GONE", "bo cy"),
    }
    for match_id, (code, devices) in games.items():
        summary = {"match_id": match_id, "game_id": "all-or-nothing", "players": ["Bo", "Cy"], "winners": [0]}
        db.execute("INSERT INTO matches VALUES (?, ?, 4e9, ?)", (match_id, code, json.dumps(summary)))
        db.execute("INSERT INTO lines VALUES (?, 0, ?)", (match_id, MISS))
        for device in devices.split():
            db.execute("INSERT INTO played VALUES (?, ?)", (match_id, device))


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_version_1_gains_members_classes_and_who_may_have_each_wrong_answer(
    kind, request, tmp_path, monkeypatch
):
    url = request.getfixturevalue("database") if kind == "postgres" else None

    def opened():
        return open_database(url) if url else SqliteStore(tmp_path)

    async def upgrade():
        with monkeypatch.context() as old_release:
            for module in (kind, "schema"):  # In this order, as the first may not be imported yet.
                old_release.setattr(f"pizzanight.store.{module}.MIGRATIONS", schema.MIGRATIONS[:1])
            old = opened()
            await old.transact(fill_version_1)
            await old.close()
        store = opened()
        for device in ("teacher", "bo", "cy", "di"):
            assert [table.code for table in await store.tables_of(device)] == ["BBBBB"]
        made = [await store.create_class(code, Roll("", ["teacher"], 0)) for code in ("BBBBB", "CCCCC")]
        assert (made, list(await store.classes_of("teacher"))) == ([False, True], ["CCCCC"])
        assert await store.record("lost") == [MISS]
        found = {
            game: (await store.finished_game(game)).confidants
            for game in ("latest", "earlier", "alone", "lost")
        }
        await store.close()
        return found

    assert asyncio.run(upgrade()) == {
        "latest": {"bo": [0], "cy": [1], "teacher": [0, 1]},
        "earlier": {"teacher": [0, 1]},
        "alone": {"bo": [0, 1]},
        "lost": {},
    }

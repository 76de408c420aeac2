"""Loading and closing tables, on a real event loop and store."""

import asyncio
import json

from pizzanight.games import GAMES
from pizzanight.store.sqlite import SqliteStore
from pizzanight.table.clock import SimulatedClock
from pizzanight.table.commands import Rename
from pizzanight.table.match import Match
from pizzanight.table.screen import Screen
from pizzanight.table.storage import AddLine, SaveSetup, TableWrite
from pizzanight.web import registry as registry_module
from pizzanight.web.opened import UNLOAD_AFTER
from tests.support.records import random_record

GAME = GAMES["all-or-nothing"]


def in_a_registry(folder, visit, clock=None):
    async def run():
        store = SqliteStore(folder)
        registry = registry_module.TableRegistry(store, clock or asyncio.get_running_loop())
        async with registry.running():
            await visit(registry)
        await store.close()

    asyncio.run(run())


async def stored_game(registry, events):
    code = await registry.create(GAME, "ada", "Ada", bots=1)
    stored = await registry.store.load(code)
    stored.setup.match_id = code
    header, *lines = random_record(GAME.id, ["Ada", "Nonna"], rounds=60)[: events + 1]
    record = [header, *(json.dumps(json.loads(line) | {"at": 0}) for line in lines)]
    changes = [*(AddLine(code, number, line) for number, line in enumerate(record)), SaveSetup(stored.setup)]
    await registry.store.write([TableWrite(code, stored.epoch, changes)])
    return code


def test_long_games_load_a_slice_at_a_time_and_a_short_one_does_not_wait_for_them(tmp_path, monkeypatch):
    replayed, count = [0], Match._count

    def counted(*arguments):
        replayed[-1] += 1
        count(*arguments)

    monkeypatch.setattr(Match, "_count", counted)

    async def visit(registry):
        codes = [await stored_game(registry, events) for events in (900, 900, 900, 5)]
        loading = asyncio.gather(*map(registry.find, codes))
        while not loading.done():
            replayed.append(0)
            await asyncio.sleep(0)
        assert [table.table.dealer.match.number for table in loading.result()] == [900, 900, 900, 5]
        assert next(iter(registry.tables)) == codes[-1]

    in_a_registry(tmp_path, visit)
    assert max(replayed) == registry_module.EVENTS_AT_ONCE


def test_a_page_that_reaches_a_table_just_closed_is_sent_to_try_again(tmp_path):
    async def visit(registry):
        table, heard = await registry.find(await registry.create(GAME, "ada", "Ada", bots=1)), []
        table.close()
        table.connect(Screen("ada", heard.append, heard.append))
        assert heard == ["retry"]

    in_a_registry(tmp_path, visit)


def test_an_empty_table_is_not_unloaded_with_a_move_still_to_store(tmp_path):
    async def visit(registry):
        table = await registry.find(code := await registry.create(GAME, "ada", "Ada", bots=1))
        screen = Screen("ada", lambda notice: None, lambda farewell: None)
        table.connect(screen)
        table.handle(screen, Rename(1, "Bo"))
        table.disconnect(screen)
        clock.advance(UNLOAD_AFTER)
        for _ in range(3):
            await asyncio.sleep(0)  # The journal's turn.
        clock.advance(UNLOAD_AFTER)
        assert (registry.tables, (await registry.store.setup(code)).seats[0].name) == ({}, "Bo")

    in_a_registry(tmp_path, visit, clock := SimulatedClock())

"""A third game needs its own folder, its board, and one line of registration. Nothing else is touched."""

import json
import os
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pizzanight
from tests.support.pages import play_now, start
from tests.support.process import run, server_process

LAST_BITE = Path(__file__).parents[1] / "support" / "last_bite"


@pytest.fixture
def env(tmp_path):
    """Runs a copy of the package that has the game added."""
    package = shutil.copytree(Path(pizzanight.__file__).parent, tmp_path / "src" / "pizzanight")
    shutil.copytree(LAST_BITE / "game", package / "games" / "last_bite")
    shutil.copytree(LAST_BITE / "board", package / "web" / "static" / "boards" / "last-bite")
    registry = package / "games" / "__init__.py"
    listed = registry.read_text().replace("all_or_nothing, slice", "all_or_nothing, last_bite, slice")
    registry.write_text(listed.replace("slice.GAME)", "slice.GAME, last_bite.GAME)"))
    return os.environ | {"PYTHONPATH": str(package.parent)}


def test_it_gets_a_table_storage_and_replay(tmp_path, env, new_device):
    page = new_device()
    with server_process(tmp_path / "data", env=env) as server:
        play_now(page, server.url, "last-bite")
        start(page)
        expect(page.get_by_text("8 on the tray")).to_be_visible()
        table = page.url
        page.goto("about:blank")

    with server_process(tmp_path / "data", port=server.port, env=env) as server:
        page.goto(table)
        take, record = page.get_by_role("button", name="Take 1"), page.locator(".closing a[href$='.jsonl']")
        while not record.is_visible():
            take.or_(record).first.wait_for()
            page.evaluate("document.querySelector('last-bite-board button')?.click()")
        with page.expect_download() as download:
            record.click()
        download.value.save_as(tmp_path / "game.jsonl")
        page.goto(server.url + record.get_attribute("href").removesuffix(".jsonl"))
        expect(page.get_by_text("on the tray")).to_be_visible()
        page.goto("about:blank")

    assert "Chef 1 takes 1." in run("replay", tmp_path / "game.jsonl", env=env).stdout
    assert json.loads(run("replay", tmp_path / "game.jsonl", "--json", env=env).stdout)["over"]


def test_it_gets_simulate_with_house_rules(env):
    flags = ("--bots", "greedy,polite", "--games", 400, "--set", "slices=12", "--json")
    simulated = run("simulate", "last-bite", *flags, env=env)
    assert simulated.returncode == 0, simulated.stderr
    greedy, polite = json.loads(simulated.stdout)["bots"]
    assert polite["win_rate"] == pytest.approx(1 - greedy["win_rate"]) == pytest.approx(2 / 3, abs=0.1)

"""From a game at a table, or a folder of records, to people beside bots."""

from playwright.sync_api import expect

from pizzanight.web.devices import COOKIE, new_token
from pizzanight.web.jobs import runner
from tests.support.axe import violations
from tests.support.layout import layout_faults
from tests.support.live import live_server
from tests.support.records import random_record
from tests.support.sockets import Player, new_table


def finish_a_game(url, token):
    with Player(url, new_table(url, "all-or-nothing", token, bots=True), token) as ada:
        ada.send("set-rules", changes={"rounds": 1})
        ada.send("start")
        while (notice := ada.receive())["type"] != "result":
            if notice["type"] == "position" and (legal := notice["seat_views"][0]["legal"]):
                ada.move(notice, legal[0])


def test_a_designer_studies_their_own_games_and_a_folder(tmp_path, new_device, monkeypatch):
    monkeypatch.setattr(runner, "NICENESS", 0)  # Or it would wait for every other test on the machine.
    (folder := tmp_path / "night").mkdir()
    (folder / "<b>notes.txt").write_text("Bo won.")
    for seed in range(2):
        lines = random_record("all-or-nothing", ["Ada", "Bo"], seed, rounds=1)
        (folder / f"{seed}.jsonl").write_text("\n".join(lines))
    with live_server(tmp_path / "data", speed=50) as url:
        finish_a_game(url, token := new_token())
        page = new_device(color_scheme="dark")
        page.context.add_cookies([{"name": COOKIE, "value": token, "url": url}])
        page.goto(f"{url}/lab")
        page.get_by_role("link", name="People").click()
        page.get_by_role("button", name="Study my game").click(timeout=60_000)
        expect(page.get_by_role("heading", name="1 game of All or Nothing")).to_be_visible()
        expect(page.get_by_text("Bots sat at the table in this game")).to_be_visible()
        expect(page.get_by_text("By the clock, a game takes")).to_be_visible()

        page.context.add_cookies([{"name": COOKIE, "value": new_token(), "url": url}])
        page.reload()
        expect(page.get_by_text("No finished games yet")).to_be_visible()
        expect(page.locator(".findings")).to_have_count(0)

        page.get_by_role("button", name="Study these records").click()
        expect(page.get_by_role("alert")).to_contain_text("Choose some records first")
        page.get_by_label("Or a folder").set_input_files(folder)
        page.get_by_role("button", name="Study these records").click(timeout=60_000)
        expect(page.get_by_role("heading", name="2 games of All or Nothing for 2")).to_be_visible()
        expect(page.get_by_text("night/<b>notes.txt")).to_be_visible()
        page.get_by_text("Every figure").click()
        assert violations(page) == []
        assert layout_faults(page) == []

"""From a changed rule to a table that plays it."""

from playwright.sync_api import expect

from pizzanight import house_rules
from pizzanight.games import GAMES
from pizzanight.lab.experiments import simulate
from pizzanight.lab.report import simulation_report
from pizzanight.web.jobs import runner
from tests.support.axe import violations
from tests.support.layout import layout_faults
from tests.support.live import live_server
from tests.support.pages import PHONE
from tests.support.sockets import Player

GAME = GAMES["all-or-nothing"]


def check_page(page):
    page.get_by_text("Every figure").click()
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_a_designer_changes_a_rule_reads_the_findings_and_plays_it(tmp_path, new_device, monkeypatch):
    monkeypatch.setattr(runner, "NICENESS", 0)  # Or it would wait for every other test on the machine.
    with live_server(tmp_path) as url:
        page = new_device(color_scheme="dark")
        page.goto(url)
        page.get_by_role("link", name="The Lab").click()
        page.get_by_label("Name your rules").fill("<b>Quick $1$")
        page.get_by_label("Points to win").fill("10")
        page.get_by_role("spinbutton", name="Copies of On the house").fill("0")
        page.get_by_label("Games to play").select_option("100")
        page.get_by_label("Players").select_option("4")
        page.get_by_label("Bot 2").select_option("Patient")
        page.get_by_role("spinbutton", name="Cards it waits for").fill("12")
        page.get_by_label("Bot 3").select_option("Easy")
        page.get_by_label("Bot 4").select_option("Random")
        page.get_by_label("Players").select_option("3")
        expect(page.get_by_label("Bot 4")).to_be_hidden()
        page.get_by_label("Players").select_option("4")

        # Playwright cannot look at a page that is waiting for the next one, so the page reports for itself.
        page.evaluate("addEventListener('submit', () => { sessionStorage.baking = baking.open })")
        page.get_by_role("button", name="Run the experiment").click(timeout=60_000)
        expect(page.get_by_role("img", name="Moves a game: Standard")).to_contain_text("<b>Quick $1$")
        assert page.evaluate("sessionStorage.baking") == "true"
        check_page(page)

        with page.expect_download() as download:
            page.get_by_role("link", name="Rules file").click()
        rules = GAME.rules(name="<b>Quick $1$", points=10, deck={"house": 0})
        assert house_rules.load(GAME, download.value.path()) == rules

        link = page.url
        expect(page.locator("#taste")).to_contain_text("play against Patient 12, Easy and Random.")
        page.get_by_role("button", name="Play these rules").click()
        page.wait_for_url("**/t/*")
        assert house_rules.parse(GAME, page.request.get(f"{page.url}/rules.toml").text()) == rules
        with Player(url, page.url.rpartition("/")[2]) as watcher:
            seats = watcher.expect("table")["seats"]
        assert [seat["bot"] for seat in seats] == [None, "patient:12", "easy", "random"]
        expect(page.locator("[data-seat-id] option:checked")).to_have_text(["Patient 12", "Easy", "Random"])

        for come_back in (page.go_back, page.reload):
            assert come_back().request.method == "GET"
            expect(page.get_by_role("heading", name="Real differences")).to_be_visible()
            expect(page.get_by_label("Points to win")).to_have_value("10")
            expect(page.get_by_role("spinbutton", name="Cards it waits for")).to_have_value("12")
        page.evaluate("navigator.clipboard.writeText = async (text) => { window.copied = text }")
        page.get_by_role("button", name="Copy link").click()
        expect(page.get_by_role("status")).to_have_text("Link copied.")
        assert page.evaluate("window.copied") == link

        page.close()

    with live_server(tmp_path / "other") as other_url:
        friend = new_device()
        friend.goto(link.replace(url, other_url))
        expect(friend.get_by_role("button", name="Show the findings")).to_be_visible()
        assert violations(friend) == []
        assert layout_faults(friend) == []
        friend.close()


def test_a_report_file_is_accessible_and_fits_a_phone(new_device):
    page = new_device()
    page.set_content(simulation_report(simulate(GAME, GAME.rules(), ["classic", "easy"], games=20, jobs=1)))
    check_page(page)

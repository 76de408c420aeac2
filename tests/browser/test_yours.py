"""The ladders, best reactions and badges that a device keeps."""

import json
from random import Random

import msgspec
import pytest
from playwright.sync_api import expect

from pizzanight.games import GAMES
from pizzanight.games.all_or_nothing.view import View
from pizzanight.web.devices import COOKIE
from tests.support import sockets
from tests.support.axe import violations
from tests.support.layout import layout_faults
from tests.support.live import live_server
from tests.support.pages import button

KEY = "pizzanight.v1.yours"
# Counts each game as a table's page does, and gives what the closing screen would say.
COUNT = """async (games) => {
  const { countGame } = await import("/static/yours/news.js");
  const said = [];
  for (const game of games) said.push((await countGame(...game)).map((line) => line.textContent.trim()));
  return said;
}"""


def rung(page, game, level):
    return page.locator(f'[data-ladder="{game}"] button[value="{level}"]')


def earned(page):
    return page.locator("#badges li", has=page.get_by_role("img", name="Earned", exact=True)).locator("h3")


def win_as_classic_would(player):
    """Against `random`, with a rematch if luck goes the other way."""
    game = GAMES["all-or-nothing"]
    bot = game.level("classic").make(Random(1))
    while (notice := player.receive())["type"] != "result" or notice["winners"] != [0]:
        if notice["type"] == "result":
            player.send("start")
        elif notice["type"] == "position" and (seen := notice["seat_views"][0])["legal"]:
            move = bot.choose(msgspec.convert(seen["view"], View), list(map(game.read_event, seen["legal"])))
            player.move(notice, msgspec.to_builtins(move))


@pytest.fixture
def finished(url):
    """Makes the last notices of a game of Slice, which Ada wins against `easy` unless told otherwise."""
    token, records = sockets.new_token(), iter(range(100))
    with sockets.Player(url, sockets.new_table(url, "slice", token), token) as host:
        lobby = host.expect("table")

    def notices(rivals=("easy",), own=(), winners=(0,), ms=None, view=(), sums=(), rung="easy", **room):
        [ada] = lobby["seats"]
        seats = [ada | dict(own)]
        seats += [ada | {"id": 2 + n, "bot": bot, "mine": False} for n, bot in enumerate(rivals)]
        times = [{"seat": 1, "best_ms": 101, "median_ms": 102}]
        times += [{"seat": 0, "best_ms": ms[0], "median_ms": ms[1]}] if ms else []
        result = {"winners": winners, "reactions": times, "sums": sums, "rung": rung}
        return [
            lobby | {"seats": seats} | room,
            {"seat_views": [{"seat": 0, "view": {"burns": [1, 0], "sheet": []} | dict(view)}]},
            result | {"record": str(next(records))},
        ]

    return notices


def test_a_rung_is_one_tap_from_a_game_against_that_bot(new_device, url):
    page = new_device(reduced_motion="reduce")
    page.goto(f"{url}/your-games")
    page.evaluate("localStorage.setItem('pizzanight.v1.name', 'Ada')")
    faces = page.locator('[data-ladder="slice"] .rung > svg:first-child use')
    assert [face.get_attribute("href") for face in faces.all()] == ["#chef-8", "#chef-9", "#chef-10"]
    rung(page, "all-or-nothing", "easy").click()
    expect(page.locator(".held")).to_have_count(4)
    expect(page.locator("#seats li")).to_contain_text(["Ada", "Easy"])


def test_a_real_win_is_told_kept_and_leads_to_the_next_rung(new_device, tmp_path):
    page, token = new_device(reduced_motion="reduce"), sockets.new_token()
    with live_server(tmp_path, speed=60) as url:
        page.context.add_cookies([{"name": COOKIE, "value": token, "url": url}])
        form = {"game": "all-or-nothing", "level": "random", "name": "Ada"}
        code = page.request.post(f"{url}/tables", form=form).url.split("/t/")[1].removesuffix("#deal")
        with sockets.Player(url, code, token) as ada:
            ada.send("start")
            win_as_classic_would(ada)
    with live_server(tmp_path) as url:
        page.goto(f"{url}/t/{code}#deal")
        expect(page.locator("#closing-news")).to_contain_text("You've beaten the Random bot!")
        page.locator(".top-bar p bdi").evaluate("(code) => (code.textContent = 'WWWWW')")  # The widest.
        assert layout_faults(page) + violations(page) == []
        with sockets.Player(url, code) as watcher:
            button(page, "Try the Easy bot").click()
            room = watcher.expect("table", lambda room: room["phase"] == "playing")
        assert [seat["bot"] for seat in room["seats"]] == [None, "easy"]
        page.goto(f"{url}/your-games")
        expect(rung(page, "all-or-nothing", "random")).to_have_accessible_name("Random Beaten")
        expect(page.locator('.rung[data-standing="next"]')).to_have_text(["Easy Next up"] * 2)


def test_only_a_fair_win_over_bots_is_a_rung(new_device, url, finished):
    page = new_device()
    page.goto(f"{url}/your-games")
    not_rungs = [
        finished(winners=[1]),
        finished(winners=[0, 1]),
        finished(rung=None),
        finished(changes=["4 slots"]),
    ]
    assert page.evaluate(COUNT, not_rungs) == [[]] * len(not_rungs)
    rungs = [
        finished(["easy", None], rung=None),
        finished(["expert", "medium"], rung="medium"),
        finished(["expert"], rung="medium"),
        finished(["expert"], rung="expert", view={"burns": [0, 3]}),
    ]
    assert page.evaluate(COUNT, rungs) == [
        ["New badge: Good company."],
        ["You've beaten the Medium bot!", "Try the Expert bot"],
        ["Try the Expert bot"],
        ["You've beaten the Expert bot! New badges: Head chef and Cool hands."],
    ]
    page.reload()
    expect(page.locator('[data-ladder="slice"] .rung small')).to_have_text(["", "Beaten", "Beaten"])


def test_anyone_on_a_shared_phone_earns_a_badge_under_any_rules(new_device, url, finished):
    page = new_device()
    page.goto(f"{url}/your-games")
    room, position, result = finished([None], winners=[1], rung=None, changes=["6 slots"])
    room["seats"][1]["mine"] = True
    position["seat_views"].append(position["seat_views"][0] | {"seat": 1})
    said = page.evaluate(COUNT, [[room, position, result]])
    assert said == [["New badges: Good company, Cool hands and Lightning."]]


def test_bests_and_badges_count_once_and_can_be_wiped(new_device, url, finished):
    page = new_device(reduced_motion="reduce")
    page.goto(f"{url}/your-games")
    times = [(500, 900), (640, 800), (499, 850), (499, 990), (700, 800)]
    races = [finished(winners=[1], ms=ms) for ms in times]
    assert page.evaluate(COUNT, [*races, races[2]]) == [
        ["Your quickest slap yet: 500\xa0ms."],
        ["Your best usual slap yet: 800\xa0ms."],
        ["Your quickest slap yet: 499\xa0ms. New badge: Lightning."],
        [],
        [],
        ["Your quickest slap yet: 499\xa0ms. New badge: Lightning."],
    ]

    def all_or_nothing(pizzas, missed):
        sheet = [{"seat": seat, "points": points} for seat, points in pizzas]
        game = {"id": "all-or-nothing", "bots": {"easy": "Easy"}}
        sums = [{"seat": 0, "missed": missed}, {"seat": 1, "missed": []}]
        return finished(own={"say_count": True}, winners=[1], view={"sheet": sheet}, sums=sums, game=game)

    slip = {"before": 3, "after": 5, "answers": [6]}
    games = [all_or_nothing([(0, 19), (1, 30)], [slip]), all_or_nothing([(0, 20)], [])]
    assert page.evaluate(COUNT, games) == [[], ["New badges: Tall order and Sharp sums."]]
    page.evaluate(COUNT, [finished()])
    puzzles = {"solved": [[f"puzzle {n}", 4] for n in range(10)]}
    page.evaluate("puzzles => localStorage.setItem('pizzanight.v1.puzzles', puzzles)", json.dumps(puzzles))
    page.reload()
    expect(page.locator(".bests dd")).to_have_text(["499 ms", "499 ms", "500 ms", "800 ms"])
    expect(earned(page)).to_have_text(["Tall order", "Sharp sums", "Lightning", "Puzzler"])
    page.wait_for_function("() => [...document.images].every((image) => image.naturalWidth)")
    assert layout_faults(page) + violations(page) == []

    button(page, "Wipe them").click()
    assert layout_faults(page, conditions=["phone, text at 200%"]) + violations(page) == []
    button(page, "Keep them").click()
    expect(earned(page)).to_have_count(4)
    button(page, "Wipe them").click()
    page.get_by_role("dialog").get_by_role("button", name="Wipe them").click()
    expect(earned(page)).to_have_text(["Puzzler"])
    expect(page.locator(".bests dd")).to_have_text(["–"] * 4)
    expect(rung(page, "slice", "easy")).to_have_accessible_name("Easy Next up")
    assert page.evaluate(COUNT, [races[2]]) == [[]]


def test_spoilt_or_blocked_storage_breaks_nothing(new_device, url, finished):
    page = new_device()
    page.goto(f"{url}/your-games")
    sound = {"game": "slice", "ms": 300, "record": "old"}
    partly = {"counted": 7, "beaten": [None, 3], "earned": {}, "quickest": [sound | {"ms": "1"}, sound]}
    for stored, slaps in ("{", [600]), ("null", [600]), (json.dumps(partly), [300, 600]):
        page.evaluate("([key, stored]) => localStorage.setItem(key, stored)", [KEY, stored])
        page.evaluate(COUNT, [finished(ms=(600, 700))])
        kept = json.loads(page.evaluate("key => localStorage.getItem(key)", KEY))
        assert [slap["ms"] for slap in kept["quickest"]] == slaps
    page.add_init_script("Object.defineProperty(self, 'localStorage', {get() { throw new Error('no'); }})")
    page.reload()
    expect(page.locator("#badges li")).to_have_count(8)
    assert page.evaluate(COUNT, [finished(ms=(600, 700)), finished(ms=(650, 750))]) == [
        ["You've beaten the Easy bot! Your quickest slap yet: 600\xa0ms.", "Try the Medium bot"],
        ["Try the Medium bot"],
    ]

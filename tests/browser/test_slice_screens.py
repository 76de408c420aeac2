"""Slice on every kind of screen. The table's notices are scripted here, so that each state holds still."""

import json
from itertools import combinations

import pytest
from playwright.sync_api import expect

from pizzanight.web.devices import new_token
from tests.support import sockets
from tests.support.axe import violations
from tests.support.pages import LAPTOP, PHONE, scrolls

TABLET = {"width": 1024, "height": 768}
SIDEWAYS = {"width": 640, "height": 360}
TV = {"width": 1920, "height": 1080}
NAMES = ["Ada", "Ben", "Cleo", "Dev", "Esmeralda Maria", "Finn", "Gita", "Hal"]
TOPPINGS = ["pepperoni", "mushroom", "olive", "pepper", "pineapple", "onion"]


class Script:
    """Plays the table's part to a real page. Seat 1 has a head start, and a bot stands in for seat 7."""

    def __init__(self, page, url, players, mine, path=""):
        self.page, self.mine, self.number = page, mine, 0
        token = new_token()
        code = sockets.new_table(url, "slice", token)
        with sockets.Player(url, code, token) as host:
            self.room = host.expect("table") | {"phase": "playing", "match": 1, "hosting": 0 in mine}
        self.room["seats"] = [
            self.room["seats"][0]
            | {"id": n, "name": NAMES[n], "chef": n, "mine": n in mine, "host": n == 0}
            | {"head_start_ms": 300 * (n == 1), "away": n == 7, "stand_in": n == 7}
            for n in range(players)
        ]
        orders = [[TOPPINGS[(seat + slot // 2) % 6] for slot in range(8)] for seat in range(players)]
        self.view = {
            "drawer": 0,
            "deciding": None,
            "live": None,
            "held": None,
            "deck": 40,
            "pile": 3,
            "beneath": "onion",
            "orders": orders,
            "placed": [[None if slot % 3 else top for slot, top in enumerate(order)] for order in orders],
            "sauced": [[False] * 8 for _ in orders],
            "pizzas": [seat % 2 for seat in range(players)],
            "burns": list(range(players)),
        }
        routes = []
        page.route_web_socket("**/socket*", lambda route: routes.append(route))
        # With no pings, the page would take its socket for dead.
        page.add_init_script(
            """const later = setTimeout;
            window.setTimeout = (then, ms) => later(then, ms > 4000 ? 1e6 : ms);"""
        )
        page.goto(f"{url}/t/{code}{path}")
        page.wait_for_function("true")
        [self.socket] = routes
        self.send(self.room)
        self.position()
        page.locator(".mat").wait_for()

    def send(self, notice):
        self.socket.send(json.dumps(notice))

    def position(self, effects=(), told=(), legal=(), **changes):
        self.number += 1
        sights = [
            {"seat": seat, "view": self.view | changes, "legal": [m for m in legal if m["seat"] == seat]}
            for seat in self.mine or [None]
        ]
        head = {"type": "position", "match": 1, "number": self.number, "limit_ms": 60_000}
        self.send(head | {"sights": sights, "effects": effects, "told": told})

    def flip(self, card="olive"):
        self.position([{"kind": "flipped", "seat": 0, "card": card}], [f"Ada flips {card}."], live=card)
        self.send({"type": "show", "card": self.number, "ms": 60_000, "seats": self.mine})
        self.page.locator(".live").wait_for()

    def photo(self):
        hands = [{"seat": 1, "ms": 678, "head_start_ms": 300}, {"seat": 0, "ms": 412, "head_start_ms": 0}]
        self.send({"type": "photo", "card": self.number, "hands": hands, "margin_ms": 34})
        self.page.locator(".mat .photo").wait_for()

    def offer_sauce(self, seat):
        legal = [
            {"type": "sauce", "seat": seat, "target": target, "slot": slot}
            for target, placed in enumerate(self.view["placed"])
            for slot, card in enumerate(placed)
            if target != seat and not card
        ]
        self.position(legal=legal, drawer=seat, deciding=seat, held="sauce")
        self.page.locator(".answer:enabled").first.wait_for()

    def end(self):
        seats = range(len(self.room["seats"]))
        times = [{"seat": seat, "best_ms": 400 + seat, "median_ms": 1200 + seat} for seat in seats]
        self.send(self.room | {"phase": "over"})
        self.send({"type": "result", "winners": [1], "reactions": times, "missed": [], "record": "a"})
        self.page.locator(".slice-receipt").wait_for()


def overlap(a, b):
    return all(
        min(a[at] + a[size], b[at] + b[size]) - max(a[at], b[at]) > 1
        for at, size in (("x", "width"), ("y", "height"))
    )


def turn_of(locator):
    return locator.evaluate("(part) => parseInt(getComputedStyle(part.closest('[data-turn]')).rotate) || 0")


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize(("screen", "players", "mine"), [(PHONE, 8, [0]), (TABLET, 4, [0, 1, 2])])
def test_axe_finds_nothing_in_any_state(url, new_device, scheme, screen, players, mine):
    page = new_device(screen, has_touch=True, color_scheme=scheme, reduced_motion="reduce")
    script = Script(page, url, players, mine)
    script.flip()
    script.photo()
    assert violations(page) == []
    script.offer_sauce(mine[-1])
    assert violations(page) == []
    script.end()
    assert violations(page) == []
    cells = page.get_by_role("row", name="Ben").get_by_role("cell")
    expect(cells).to_have_text(["1", "401 ms", "1201 ms", "1"])


@pytest.mark.parametrize(
    ("screen", "touch", "turns"),
    [
        (TABLET, True, [90, 270, 0, 180] * 2),
        (PHONE, True, [0, 180, 0]),
        (LAPTOP, False, [0] * 8),
    ],
)
def test_zones_and_questions_face_their_players(url, new_device, screen, touch, turns):
    page = new_device(screen, has_touch=touch)
    script = Script(page, url, len(turns), list(range(len(turns))))
    pads = [page.get_by_role("button", name=f"Slap for {name}") for name in NAMES[: len(turns)]]
    assert [turn_of(pad) for pad in pads] == turns
    assert len({pad.get_attribute("aria-keyshortcuts") for pad in pads}) == len(pads)
    boxes = [part.bounding_box() for part in (*pads, page.locator(".mat"))]
    assert not any(overlap(a, b) for a, b in combinations(boxes, 2))
    assert min(min(box["width"], box["height"]) for box in boxes) >= 100
    assert not scrolls(page)
    script.offer_sauce(1)
    assert turn_of(page.get_by_role("group", name="Ben: Who gets the hot sauce?")) == turns[1]


@pytest.mark.parametrize("players", [5, 8])
def test_the_sauce_question_leaves_the_pile_clear_on_a_phone_held_sideways(url, new_device, players):
    page = new_device(SIDEWAYS, has_touch=True)
    Script(page, url, players, [0]).offer_sauce(0)
    assert not overlap(page.locator(".question").bounding_box(), page.locator(".mat").bounding_box())
    assert page.locator(".offers").evaluate("(list) => list.scrollHeight <= list.clientHeight")


def test_a_player_who_cannot_see_follows_and_answers_by_keyboard(url, new_device):
    page = new_device(LAPTOP, reduced_motion="reduce")
    script = Script(page, url, 8, [0])
    sent = []
    script.socket.on_message(lambda frame: sent.append(json.loads(frame)))
    urgent = page.locator("slice-board [aria-live=assertive]")
    script.flip("sauce")
    expect(urgent).to_have_text("hot sauce!")
    page.wait_for_function("() => document.querySelector('.mat .fuse').getAnimations().length === 1")
    page.keyboard.press("o")
    expect(urgent).to_have_text("Ada: Needs 1 pepperoni, 1 mushroom, 2 olive, 1 pepper.")
    script.photo()
    expect(page.get_by_role("log")).to_contain_text("Ben by 34 ms, with a 300 ms head start.")
    script.offer_sauce(0)
    for key in ("ArrowRight", "ArrowRight", "Enter", "ArrowLeft", "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".question.answered")).to_be_visible()
    assert sent[-1]["move"] == {"type": "sauce", "seat": 0, "target": 3, "slot": 7}


def test_a_photo_finish_does_not_outlast_the_next_verdict(url, new_device):
    page = new_device()
    script = Script(page, url, 3, [0])
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)  # Or the photo would fade by itself.
    script.photo()
    script.position([{"kind": "slapped", "seat": 0, "card": "olive"}], ["Ada slaps olive."], held="olive")
    expect(page.locator(".photo")).to_have_count(0)


def test_a_tv_shows_the_card_and_the_photo_finish_large(url, new_device):
    page = new_device(TV)
    script = Script(page, url, 8, [], "/screen")
    script.flip()
    script.photo()
    assert page.locator(".live").bounding_box()["height"] >= TV["height"] / 2
    headline = page.get_by_text("Ben by 34 ms", exact=True)
    assert headline.evaluate("(words) => parseFloat(getComputedStyle(words).fontSize)") >= 56
    expect(page.get_by_role("region", name="Ben").get_by_label("300 ms head start")).to_be_visible()

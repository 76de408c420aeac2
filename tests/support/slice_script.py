"""Plays the table's part to Slice's page, so that each state holds still."""

import json

from msgspec import to_builtins

from pizzanight.games.slice.events import Burned, Finished, Flipped, Placed, Slapped
from pizzanight.games.slice.telling import tell
from pizzanight.web.devices import new_token
from tests.support import sockets
from tests.support.languages import language_of, said

NAMES = ["Ada", "Ben", "Cleo", "Dev", "Esmeralda Maria", "Finn", "Gita", "Hal"]
TOPPINGS = ["pepperoni", "mushroom", "olive", "pepper", "pineapple", "onion"]


class Script:
    """Seat 1 has a head start, and a bot stands in for seat 7."""

    def __init__(self, page, url, players, mine, path="", **arrival):
        self.page, self.mine, self.number = page, mine, 0
        token = new_token()
        code = sockets.new_table(url, "slice", token)
        with sockets.Player(url, code, token, language=language_of(page).code) as host:
            self.room = host.expect("table") | {"phase": "playing", "match": 1, "hosting": 0 in mine}
        self.room["seats"] = [
            self.room["seats"][0]
            | {"id": n, "name": NAMES[n], "chef": n, "colour": n, "mine": n in mine, "host": n == 0}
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
            "may_slap": [0, 1] if players == 2 else list(range(1, players)),
        }
        routes = []
        page.route_web_socket("**/socket*", lambda route: routes.append(route))
        # Notes would fade, and with no pings the page would take its socket for dead.
        page.add_init_script(
            """const later = setTimeout;
            const never = (ms) => [1200, 3000].includes(ms) || ms > 4000;
            window.setTimeout = (then, ms) => later(then, never(ms) ? 1e6 : ms);"""
        )
        page.goto(f"{url}/t/{code}{path}")
        page.wait_for_function("true")
        [self.socket] = routes
        self.sent = []
        self.socket.on_message(self._receive)
        self.send(self.room)
        self.position(**arrival)
        page.locator(".mat").wait_for()

    def send(self, notice):
        self.socket.send(json.dumps(notice))

    def _receive(self, frame):
        self.sent.append(json.loads(frame))
        if self.sent[-1]["type"] in ("move", "press"):
            self.send({"type": "ping", "ping": -1})  # Or the page would think that it had lost touch.

    def heard(self, kind):
        """What the page has sent so far. A ping is answered after all of it."""
        pongs = len([command for command in self.sent if command["type"] == "pong"])
        self.send({"type": "ping", "ping": pongs})
        for _ in range(1000):
            if {"type": "pong", "ping": pongs} in self.sent:
                return [command for command in self.sent if command["type"] == kind]
            self.page.wait_for_timeout(10)
        raise AssertionError("the page never answered")

    def moves(self):
        return [command["move"] for command in self.heard("move")]

    def pause(self, paused=True):
        self.send(self.room | {"paused": "host" if paused else None})

    def position(self, effects=(), told=(), legal=(), card_gone=False, chosen_for=None, **changes):
        self.number += not card_gone
        seat_views = [
            {"seat": seat, "view": self.view | changes, "legal": [m for m in legal if m["seat"] == seat]}
            for seat in self.mine or [None]
        ]
        head = {"type": "position", "match": 1, "number": self.number, "limit_ms": 60_000}
        news = {"card_gone": card_gone, "chosen_for": chosen_for}
        self.send(head | {"seat_views": seat_views, "effects": effects, "told": told} | news)

    def _words_for(self, effect):
        return language_of(self.page).text(tell(effect, NAMES))

    def _happen(self, *effects, **changes):
        self.position(to_builtins(effects), [self._words_for(effect) for effect in effects], **changes)

    def burn(self, seat):
        self._happen(Slapped(seat, "pineapple"), Burned(seat, "pineapple", [0, 3]), drawer=seat)
        self.page.locator('[data-news="burned"]').wait_for()

    def flip(self, card="olive"):
        self._happen(Flipped(0, card), live=card)
        self.send({"type": "show", "card": self.number, "ms": 60_000, "seats": self.view["may_slap"]})
        self.page.locator(".live").wait_for()

    def finish_by_default(self, seat):
        """The longest caption: the table places a pizza's last slice for someone."""
        effects = [Placed(seat, 1, "pepperoni"), Finished(seat, 1)]
        placed, finished = map(self._words_for, effects)
        told = [
            said(self.page, "The table chose for {name}. {move}", name=NAMES[seat], move=placed),
            finished,
        ]
        self.position(to_builtins(effects), told, chosen_for=seat)
        return told

    def advise(self, seat, result="late"):
        self.send({"type": "pressed", "seat": seat, "result": result})
        self.heard("press")  # Earlier advice may still be showing.
        self.page.locator(".advice").wait_for()

    def photo(self):
        hands = [{"seat": 1, "ms": 678, "head_start_ms": 300}, {"seat": 0, "ms": 412, "head_start_ms": 0}]
        hands += [{"seat": 4, "ms": 1412, "head_start_ms": 0}] * (len(self.room["seats"]) > 4)
        self.send({"type": "photo", "card": self.number, "hands": hands, "margin_ms": 34})
        self.page.locator(".mat .photo").wait_for()

    def offer_sauce(self, seat):
        legal = [
            {"type": "sauce", "seat": seat, "target": target, "slot": slot}
            for target, placed in enumerate(self.view["placed"])
            for slot, card in enumerate(placed)
            if target != seat and not card
        ]
        self._ask(legal, held="sauce")

    def offer_combo(self, seat):
        """One slot has hot sauce, which makes a fifth answer."""
        slots = [slot for slot, card in enumerate(self.view["placed"][seat]) if not card]
        sauced = [[slot == 4 for slot in range(8)] for _ in self.view["orders"]]
        self._ask(
            [{"type": "place", "seat": seat, "slot": slot} for slot in slots], held="combo", sauced=sauced
        )

    def offer_fresh_start(self, seat):
        self._ask([{"type": "keep", "seat": seat}, {"type": "fresh", "seat": seat}])

    def _ask(self, legal, **changes):
        seat = legal[0]["seat"]
        self.position(legal=legal, drawer=seat, deciding=seat, **changes)
        self.page.locator(f'.question[data-move="{legal[0]["type"]}"]:not(.answered)').wait_for()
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

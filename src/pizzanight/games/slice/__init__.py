"""Slice: a real-time race to slap the toppings that your order needs."""

from pizzanight.games.contract import Game, Level, Option, Pick
from pizzanight.games.slice import bots
from pizzanight.games.slice.events import AnyEvent
from pizzanight.games.slice.measures import STUDY
from pizzanight.games.slice.pacing import pace
from pizzanight.games.slice.paper import faces
from pizzanight.games.slice.paper.leaflet import leaflet
from pizzanight.games.slice.paper.print_deck import print_deck
from pizzanight.games.slice.practice_hand import PRACTICE_HAND
from pizzanight.games.slice.rules import PLAYERS, Rules
from pizzanight.games.slice.state import Slice
from pizzanight.games.slice.teaching import TEACHING
from pizzanight.games.slice.telling import tell, tell_move, tell_standing
from pizzanight.messages import Message, msg, msg_in, plural


def _pace(label: Message, seconds: int) -> Pick:
    explained = plural("{n} second to slap each card.", "{n} seconds to slap each card.", seconds)
    return Pick(label, explained, {"flip_seconds": seconds})


OPTIONS = (
    Option(
        msg_in("a question in the lobby", "Pizzas to win"),
        (
            Pick("1", msg("The first pizza wins."), {"pizzas": 1}, msg("A quick race.")),
            Pick("2", msg("The first to two wins."), {"pizzas": 2}, msg("A short game.")),
            Pick("3", msg("The first to three wins."), {"pizzas": 3}, msg("The full game.")),
        ),
    ),
    Option(
        msg_in("a question in the lobby", "Pace"),
        (
            _pace(msg_in("the pace of a game", "Relaxed"), seconds=5),
            _pace(msg_in("the pace of a game", "Normal"), seconds=3),
            _pace(msg_in("the pace of a game", "Quick"), seconds=2),
        ),
    ),
    Option(
        msg_in("a question in the lobby", "After a burn"),
        (
            Pick(
                msg_in("an answer in the lobby", "Same order"),
                msg("You start the same pizza again."),
                {"fresh_start": False},
            ),
            Pick(
                msg_in("an answer in the lobby", "Fresh start"),
                msg("You may take a new order instead."),
                {"fresh_start": True},
            ),
        ),
    ),
)

GAME = Game(
    id="slice",
    title=msg_in("the title of a game", "Slice"),
    blurb=msg("Slap the toppings your order needs before anyone else. Slap a wrong one, and you're burned!"),
    credit=msg(
        "After Slice – A Pizza Game, as taught by Triple S Games. Our edition and deck are unofficial."
    ),
    players=PLAYERS,
    real_time=True,
    rules=Rules,
    events=AnyEvent,
    state=Slice,
    pace=pace,
    tell=tell,
    tell_move=tell_move,
    tell_standing=tell_standing,
    bots={
        "easy": Level(
            msg_in("a bot's level", "Easy"),
            bots.easy,
            about="Slaps in about 1.7 seconds, and misses three in ten of the cards that it needs.",
        ),
        "medium": Level(
            msg_in("a bot's level", "Medium"),
            bots.medium,
            about="Slaps in about 1.1 seconds, and misses one in eight of the cards that it needs.",
        ),
        "expert": Level(
            msg_in("a bot's level", "Expert"),
            bots.expert,
            about="Slaps in about 0.6 seconds, and hardly ever misses a card or gets burned.",
        ),
    },
    usual_bot="medium",
    options=OPTIONS,
    faces=faces.NAMES,
    face=faces.face,
    practice_hand=PRACTICE_HAND,
    study=STUDY,
    leaflet=leaflet,
    print_deck=print_deck,
    scores=lambda game: game.finished[:],
    teaching=TEACHING,
)

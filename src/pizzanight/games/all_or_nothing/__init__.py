"""All or Nothing, by Prayas Abhinav: land on exactly 12, and the later the better."""

from pizzanight.games.all_or_nothing import bots
from pizzanight.games.all_or_nothing.ai import lazy
from pizzanight.games.all_or_nothing.ai.moments import moments
from pizzanight.games.all_or_nothing.ai.puzzle_attempt import PUZZLES
from pizzanight.games.all_or_nothing.events import AnyEvent, sum_in
from pizzanight.games.all_or_nothing.measures import STUDY
from pizzanight.games.all_or_nothing.pacing import pace
from pizzanight.games.all_or_nothing.paper import faces
from pizzanight.games.all_or_nothing.paper.leaflet import leaflet
from pizzanight.games.all_or_nothing.paper.print_deck import print_deck
from pizzanight.games.all_or_nothing.practice_hand import PRACTICE_HAND
from pizzanight.games.all_or_nothing.rules import PLAYERS, Rules
from pizzanight.games.all_or_nothing.state import AllOrNothing
from pizzanight.games.all_or_nothing.teaching import TEACHING
from pizzanight.games.all_or_nothing.telling import tell, tell_move, tell_standing
from pizzanight.games.coaching import Coach
from pizzanight.games.contract import Dial, Game, Level, Option, Pick
from pizzanight.messages import msg, msg_in, plural

OPTIONS = (
    Option(
        msg_in("a question in the lobby", "Hands"),
        (
            Pick(
                msg_in("an answer in the lobby", "Simple"),
                msg("You see only your own cards."),
                {"hands": "hidden"},
            ),
            Pick(
                msg_in("an answer in the lobby", "Challenge"),
                msg("Everyone's cards lie face up."),
                {"hands": "open"},
            ),
        ),
    ),
    Option(
        msg_in("a question in the lobby", "Play until"),
        (
            Pick(
                plural("{n} point", "{n} points", 20),
                msg("The first to {points} wins.", points=20),
                {"points": 20, "rounds": None},
                msg("A quick game."),
            ),
            Pick(
                plural("{n} point", "{n} points", 40),
                msg("The first to {points} wins.", points=40),
                {"points": 40, "rounds": None},
                msg("About five rounds."),
            ),
            Pick(
                plural("{n} round", "{n} rounds", 3),
                msg("The best score after three rounds wins."),
                {"points": None, "rounds": 3},
            ),
            Pick(
                msg_in("an answer in the lobby", "We're full"),
                msg("Play on until the host calls it."),
                {"points": None, "rounds": None},
            ),
        ),
    ),
    Option(
        msg_in("a question in the lobby", "First card"),
        (
            Pick(
                msg_in("an answer in the lobby", "Green"),
                msg("Every round opens with a green card."),
                {"opening": "green"},
            ),
            Pick(
                msg_in("an answer in the lobby", "Green or black"),
                msg("A black card can open too."),
                {"opening": "green-or-black"},
            ),
        ),
    ),
)

GAME = Game(
    id="all-or-nothing",
    title=msg_in("the title of a game", "All or Nothing"),
    blurb=msg("Add and take slices to land on exactly 12. The longer you dare to wait, the more it scores."),
    credit=msg("A game by Prayas Abhinav. This edition is unofficial."),
    players=PLAYERS,
    real_time=False,
    rules=Rules,
    events=AnyEvent,
    state=AllOrNothing,
    pace=pace,
    tell=tell,
    tell_move=tell_move,
    tell_standing=tell_standing,
    bots={
        "random": Level(
            msg_in("a bot's level", "Random"),
            bots.RandomBot,
            about="Plays any card that it may, and so waits only by accident.",
        ),
        "easy": Level(
            msg_in("a bot's level", "Easy"),
            bots.Easy,
            about="Spots about half of its finishes, and otherwise plays any card.",
        ),
        "classic": Level(
            msg_in("a bot's level", "Classic"),
            bots.Classic,
            about="Finishes whenever it can, so it never waits, and tries not to set up a rival.",
        ),
        "expert": Level(
            msg_in("a bot's level", "Expert"),
            lazy.expert,
            thinks=True,
            about="Has learned from millions of moves which card is likeliest to win the game.",
        ),
        "master": Level(
            msg_in("a bot's level", "Master"),
            lazy.master,
            thinks=True,
            about="Plays as expert does, and also reads the other hands and looks ahead.",
        ),
    },
    lab_bots={
        "patient": Dial(
            bots.Patient,
            usual=8,
            settings=range(1, 401),
            about="Plays as classic does, but passes up any pizza of fewer than {} cards.",
            setting_label="Cards it waits for",
            label=lambda cards: msg_in(
                "a bot's level: it waits until a pizza has so many cards", "Patient {cards}", cards=cards
            ),
        ),
        "search": Dial(
            lazy.search,
            usual=100,
            settings=range(1, 10_001),
            thinks=True,
            about="Imagines the rest of the round {} times for each move, and takes the best.",
        ),
    },
    coach=Coach(lazy.advise, moments, lazy.review),
    usual_bot="classic",
    options=OPTIONS,
    faces=faces.NAMES,
    face=faces.face,
    practice_hand=PRACTICE_HAND,
    study=STUDY,
    leaflet=leaflet,
    print_deck=print_deck,
    scores=lambda game: game.scores[:],
    sum_in=sum_in,
    teaching=TEACHING,
    puzzles=PUZZLES,
)

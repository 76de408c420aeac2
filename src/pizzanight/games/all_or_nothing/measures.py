"""What the lab measures about All or Nothing. The definitions are in docs/lab.md."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, inf

from pizzanight.games.all_or_nothing.cards import ADDS, HOUSE, spoken
from pizzanight.games.all_or_nothing.events import Dealt, Served, Tipped
from pizzanight.games.all_or_nothing.rules import Rules
from pizzanight.games.all_or_nothing.state import ON_THE_HOUSE, AllOrNothing
from pizzanight.games.measures import SHARE, Habit, Measure, Notebook, Study
from pizzanight.games.values import Effect

HIGHEST_CARD = max(ADDS.values())

_WAITING = Habit(
    "declined",
    "No bot passed up a finish, so waiting is not measured."
    " To measure it, seat patient with a number high enough to make it wait, such as patient:12.",
)

_ROUNDS = {
    "rounds": Measure("Rounds a game", "Rounds", "rounds", "A game lasts {} rounds."),
    "cards_per_round": Measure("Cards a round", "Rounds", "cards", "A round puts {} cards in the centre."),
    "points_per_round": Measure(
        "Points a round", "Rounds", "points", "A round scores {} points, void rounds included."
    ),
    "void_rounds": Measure("Void rounds", "Rounds", SHARE, "In {} of rounds nobody can finish the pizza."),
}
_CARRYING = {
    "carried_pizzas": Measure(
        "Pizzas with cards carried over",
        "Rounds",
        SHARE,
        "{} of finished pizzas count cards from a void round.",
    ),
    "carried_cards": Measure(
        "Cards carried over", "Rounds", "cards", "A pizza that follows a void round counts {} more cards."
    ),
}
_WAITS = {
    "declined": Measure(
        "Finishes declined", "Waiting", SHARE, "A player who could finish the pizza waits {} of the time."
    ),
    "waiting_wins": Measure(
        "Waits that get the pizza", "Waiting", SHARE, "After waiting, a player still gets {} of the pizzas."
    ),
    "waiting_earns": Measure(
        "What waiting earns",
        "Waiting",
        "points",
        "Against finishing at once, waiting changes the player's own score for the round by {} points.",
        signed=True,
    ),
    "waiting_lead": Measure(
        "What waiting does to the lead",
        "Waiting",
        "points",
        "Counting what it gives away, waiting changes the lead over the average opponent by {} points.",
        signed=True,
    ),
}
_TIPS = {
    "tips": Measure("Tips a game", "Waiting", "tips", "A game pays {} tips.", of="players summed"),
    "tip_share": Measure("Points from tips", "Waiting", SHARE, "{} of all points come from tips."),
}


def measures(rules: Rules) -> dict[str, Measure]:
    rounds = _ROUNDS | _CARRYING if rules.carry_over else _ROUNDS
    waits = {key: replace(measure, of="player") for key, measure in _WAITS.items()} | (
        _TIPS if rules.tip else {}
    )
    waits = {key: replace(measure, needs=_WAITING) for key, measure in waits.items()}
    limits = _limits(rules)
    bounded = {key: replace(measure, limits=limits.get(key)) for key, measure in (rounds | waits).items()}
    return bounded | {f"worth_{card}": _worth(spoken(card)) for card in rules.copies()}


def _limits(rules: Rules) -> dict[str, tuple[float, float]]:
    cards, rounds, prize = len(rules.cards()), rules.rounds or inf, _best_pizza(rules)
    waits = cards - 1  # In a round. Each takes a card, and the opening is never one.
    tips_to_win = ceil(rules.points / rules.tip) if rules.points and rules.tip else inf
    all_tips, own_tips = rules.tip * waits, rules.tip * min(waits, tips_to_win)
    return {
        "rounds": (1 if rules.points else rounds, rounds),
        "cards_per_round": (0, cards),
        "points_per_round": (0, prize + all_tips),
        "carried_cards": (1, cards * (rounds - 1)),
        "waiting_earns": (rules.tip - prize, prize + own_tips),
        "waiting_lead": (-2 * prize - all_tips, prize + own_tips),
        "tips": (0, min(waits * rounds, tips_to_win)),
    }


def _best_pizza(rules: Rules) -> float:
    """The most that one can score. Cards that are carried over may pile up for as long as the game lasts."""
    cards, steps = len(rules.cards()), [least for least, _ in rules.steps()]
    if not rules.carry_over:
        largest = cards
    elif rules.rounds:
        largest = cards * rules.rounds
    elif steps or rules.scoring == "pizza":
        largest = max([cards, *steps])  # No larger pizza scores more.
    else:
        return inf
    peaks = [size for step in steps for size in (step - 1, step) if size < largest]
    return max(map(rules.worth, [*peaks, largest])) * (ON_THE_HOUSE if HOUSE in rules.copies() else 1)


def _worth(card: str) -> Measure:
    sentence = f"Being dealt {card} changes a player's lead after the first round by {{}} points."
    return Measure(card.capitalize(), "What each card is worth", "points", sentence, signed=True, of="deal")


class Observer:
    def __init__(self, game: AllOrNothing, notebook: Notebook) -> None:
        self._game = game
        self._notebook = notebook
        self._first_hands: list[list[str]] = []
        self._offer: tuple[int, int] | None = None
        """The seat that can finish now, and what that would score."""
        self._declined: dict[int, tuple[int, Notebook]] = {}
        """By seat: the points that it first turned down in this round, and whose choice that was."""
        self._waiters: list[Notebook] = []
        """One for each wait in this game."""

    def see(self, effects: Sequence[Effect]) -> None:
        game = self._game
        if self._offer:
            (seat, points), player = self._offer, self._notebook.of_mover()
            player.note("declined", waited := game.count != game.target)
            if waited:
                self._declined.setdefault(seat, (points, player))
                self._waiters.append(player)
            self._offer = None
        for effect in effects:
            if type(effect) is Served:
                self._score(effect)
            elif type(effect) is Dealt and effect.round == 1:
                self._first_hands = [hand[:] for hand in game.hands]
            elif type(effect) is Tipped and game.over and not any(type(other) is Served for other in effects):
                self._settle(None, 0)  # The tip has won the game in mid-round.
        if game.target - game.count <= HIGHEST_CARD and game.turn is not None and game.can_finish():
            self._offer = game.turn, game.view(None).prizes[game.turn]

    def _score(self, served: Served) -> None:
        note = self._notebook.note
        note("cards_per_round", served.cards)
        note("points_per_round", served.points + sum(served.tips))
        note("void_rounds", served.seat is None)
        if served.seat is not None and self._game.rules.carry_over:
            note("carried_pizzas", served.carried > 0)
            note("carried_cards", served.carried, out_of=served.carried > 0)
        for seat, (_, player) in self._declined.items():
            player.note("waiting_wins", seat == served.seat)
        self._settle(served.seat, served.points)

    def _settle(self, finisher: int | None, points: int) -> None:
        """What the round has brought each player, tips included."""
        game, note, opponents = self._game, self._notebook.note, self._game.players - 1
        earned = list(game.tips or [0] * game.players)
        if finisher is not None:
            earned[finisher] += points

        def lead(seat: int) -> int:
            """Over each opponent, summed."""
            return earned[seat] * game.players - sum(earned)

        for seat, (turned_down, player) in self._declined.items():
            player.note("waiting_earns", earned[seat] - turned_down)
            player.note("waiting_lead", lead(seat) - turned_down * opponents, opponents)
        # Only first hands are pure chance: later ones hold what their owner chose to keep.
        for seat, hand in enumerate(self._first_hands):
            for card in hand:
                note(f"worth_{card}", lead(seat), opponents)
        self._declined, self._first_hands = {}, []
        self._notebook.note_standing(game.scores)
        if game.over:
            note("rounds", game.round)
        if game.over and game.rules.tip:
            note("tip_share", len(self._waiters) * game.rules.tip, sum(game.scores))
            note("tips", 0)
            for player in self._waiters:
                player.note("tips", 1, out_of=0)


STUDY = Study(measures, Observer)

"""What a table can choose about All or Nothing."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from msgspec import Meta
from msgspec.structs import replace

from pizzanight.errors import RulesError
from pizzanight.games.all_or_nothing.cards import ADDS, COLOUR, NUMBER, STANDARD_DECK, spoken
from pizzanight.games.all_or_nothing.reach import can_finish
from pizzanight.games.settings import SettingError, Step, check_key
from pizzanight.games.values import GameRules, check_deck_size
from pizzanight.messages import Message, listed, msg, msg_in, plural

PLAYERS = range(2, 5)
MOST_STEPS = 24


class Rules(GameRules, frozen=True, kw_only=True):
    """
    >>> Rules.read({"rounds": 3}).points is None
    True
    """

    hands: Literal["hidden", "open"] = "hidden"
    opening: Literal["green", "green-or-black"] = "green"
    points: Annotated[int, Meta(ge=1, le=10_000)] | None = 40
    rounds: Annotated[int, Meta(ge=1, le=1_000)] | None = None
    hand_size: Annotated[int, Meta(ge=1, le=8)] = 4
    slices: Annotated[int, Meta(ge=4, le=24)] = 12
    scoring: Literal["centre", "pizza"] = "centre"
    deck: dict[str, Annotated[int, Meta(ge=0, le=40)]] = {}  # noqa: RUF012 (msgspec copies it)
    """Copies of the cards that differ from the standard deck."""
    score_table: dict[Step, Annotated[int, Meta(ge=0, le=1_000)]] = {}  # noqa: RUF012
    """What a pizza scores from so many cards on. Below the first step, `scoring` holds."""
    tip: Annotated[int, Meta(ge=0, le=100)] = 0
    """Points, at once, each time that a player could finish the pizza and plays another card."""
    carry_over: bool = False
    """Whether a void round's cards count towards the next pizza."""

    labels: ClassVar[Mapping[str, str]] = {
        **GameRules.labels,
        "opening": "Opening card",
        "points": "Points to win",
        "rounds": "Rounds to play",
        "hand_size": "Cards in a hand",
        "slices": "Slices in a pizza",
        "scoring": "A pizza scores",
        "centre": "Its cards",
        "pizza": "One point",
        "deck": "Copies of each card",
        "tip": "Points tipped for waiting",
        "carry_over": "Carry void rounds over",
    }
    card_names: ClassVar[Mapping[str, str]] = {card: spoken(card) for card in NUMBER}

    def __post_init__(self) -> None:
        for card in self.deck:
            check_key(["deck", card], msg_in("a kind of thing that has a name", "card"), list(NUMBER))
        if len(self.score_table) > MOST_STEPS:
            raise SettingError(
                ["score_table"], msg("a score table has at most {most} lines", most=MOST_STEPS)
            )
        check_deck_size(sum(self.copies().values()))
        if not self.opening_cards():
            raise RulesError(
                msg(
                    "no card can open a round: the deck needs a green card below {slices}", slices=self.slices
                )
                if self.opening == "green"
                else msg(
                    "no card can open a round: the deck needs a green or black card below {slices}",
                    slices=self.slices,
                )
            )

    @classmethod
    def read(cls, settings: Mapping[str, Any]) -> Self:
        if settings.get("rounds") is not None:
            settings = {"points": None, **settings}
        rules = super().read(settings)
        deck = {card: copies for card, copies in rules.deck.items() if copies != STANDARD_DECK.get(card, 0)}
        return replace(rules, deck=deck, score_table={str(cards): points for cards, points in rules.steps()})

    @classmethod
    def label(cls, word: str) -> str:
        table, _, step = word.partition(".")
        return f"Points from {step} cards" if table == "score_table" and step else super().label(word)

    def settings(self) -> dict[str, Any]:
        # Always written, because its default depends on `rounds`.
        return {**super().settings(), "points": self.points}

    def check_players(self, players: int) -> None:
        cards, needed = sum(self.copies().values()), players * self.hand_size + 1
        if cards < needed:
            raise RulesError(
                plural(
                    "the deck has {cards}, and {n} player needs at least {needed}",
                    "the deck has {cards}, and {n} players need at least {needed}",
                    players,
                    cards=plural("{n} card", "{n} cards", cards),
                    needed=needed,
                )
            )

    def check_playable(self, players: int) -> None:
        super().check_playable(players)
        total = sum(ADDS.get(card, 0) for card in self.cards())
        if total < self.slices:
            raise RulesError(
                plural(
                    "a pizza has {n} slice, and the whole deck adds up to only {total}",
                    "a pizza has {n} slices, and the whole deck adds up to only {total}",
                    self.slices,
                    total=total,
                )
            )
        if not can_finish(self.copies(), self.opening_cards(), self.slices):
            raise RulesError(
                msg(
                    "no pizza can be finished: these cards never come to exactly {slices}", slices=self.slices
                )
            )
        if self.score_table and not self.tip and not any(map(self.worth, self._pizza_sizes())):
            raise RulesError(msg("by this score table, no pizza that the deck can make scores a point"))

    def _pizza_sizes(self) -> list[int]:
        """In cards. With cards carried over, any step can be reached."""
        return [*range(2, len(self.cards()) + 1), *(cards for cards, _ in self.steps() if self.carry_over)]

    def _in_words(self, changed: Sequence[str]) -> Iterator[Message]:
        if "hands" in changed:
            yield msg("Hands are open.")
        if "opening" in changed:
            yield msg("A round opens with a green or black card.")
        if "points" in changed or "rounds" in changed:
            yield self._end_in_words()
        if "hand_size" in changed:
            yield plural("A hand holds {n} card.", "A hand holds {n} cards.", self.hand_size)
        if "slices" in changed:
            yield plural("A pizza has {n} slice.", "A pizza has {n} slices.", self.slices)
        if "scoring" in changed:
            yield msg("A pizza scores 1 point.")
        for cards, points in self.steps():
            yield plural(
                "From {n} card, a pizza scores {points}.",
                "From {n} cards, a pizza scores {points}.",
                cards,
                points=plural("{n} point", "{n} points", points),
            )
        if self.tip:
            yield plural(
                "Passing up a finish earns a tip of {n} point.",
                "Passing up a finish earns a tip of {n} points.",
                self.tip,
            )
        if self.carry_over:
            yield msg("If nobody can finish a pizza, its cards count towards the next one.")
        if "deck" in changed:
            yield from self._deck_in_words()

    def _end_in_words(self) -> Message:
        if self.points and self.rounds:
            return plural(
                "The game ends at {points} or after {n} round.",
                "The game ends at {points} or after {n} rounds.",
                self.rounds,
                points=plural("{n} point", "{n} points", self.points),
            )
        if self.points:
            return plural("The game ends at {n} point.", "The game ends at {n} points.", self.points)
        if self.rounds:
            return plural("The game ends after {n} round.", "The game ends after {n} rounds.", self.rounds)
        return msg("The game ends when the host stops it.")

    def _deck_in_words(self) -> Iterator[Message]:
        changed = [card for card in NUMBER if self.copies().get(card) != STANDARD_DECK.get(card)]
        if gone := [spoken(card) for card in changed if not self.deck[card]]:
            yield msg("The deck leaves out {cards}.", cards=listed(gone))
        if held := [self._copies_in_words(card) for card in changed if self.deck[card]]:
            yield msg("The deck has {cards}.", cards=listed(held))

    def _copies_in_words(self, card: str) -> Message:
        blanks = {"copies": self.deck[card], "card": spoken(card)}
        if card in STANDARD_DECK:
            return msg("{copies} × {card} (usually {usual})", **blanks, usual=STANDARD_DECK[card])
        return msg("{copies} × {card} (usually none)", **blanks)

    def steps(self) -> list[tuple[int, int]]:
        """The score table's cards and points, fewest cards first."""
        return sorted((int(cards), points) for cards, points in self.score_table.items())

    def worth(self, cards: int) -> int:
        """What a pizza of so many cards scores.

        >>> [Rules(score_table={"6": 10, "12": 30}).worth(cards) for cards in (5, 6, 11, 12)]
        [5, 10, 10, 30]
        """
        if self.score_table and (reached := [points for least, points in self.steps() if least <= cards]):
            return reached[-1]
        return cards if self.scoring == "centre" else 1

    def copies(self) -> dict[str, int]:
        return {card: copies for card, copies in (STANDARD_DECK | self.deck).items() if copies}

    def cards(self) -> list[str]:
        return [card for card, copies in self.copies().items() for _ in range(copies)]

    def opening_cards(self) -> frozenset[str]:
        colours = self.opening.split("-or-")
        return frozenset(c for c in self.copies() if COLOUR[c] in colours and ADDS[c] < self.slices)

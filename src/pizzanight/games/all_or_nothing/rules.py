"""What a table can choose about All or Nothing."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from msgspec import Meta

from pizzanight.errors import RulesError, unknown
from pizzanight.games.all_or_nothing.cards import ADDS, COLOUR, NUMBER, STANDARD_DECK
from pizzanight.games.values import GameRules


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

    def __post_init__(self) -> None:
        for card in self.deck:
            if card not in NUMBER:
                raise RulesError(unknown("card", card, NUMBER))
        if not self.opening_cards():
            raise RulesError(f"no card can open a round: the deck needs a green card below {self.slices}")

    @classmethod
    def read(cls, settings: Mapping[str, Any]) -> Self:
        if settings.get("rounds") is not None:
            settings = {"points": None, **settings}
        return super().read(settings)

    def settings(self) -> dict[str, Any]:
        # Always written, because its default depends on `rounds`.
        return {**super().settings(), "points": self.points}

    def check_players(self, players: int) -> None:
        cards, needed = len(self.cards()), players * self.hand_size + 1
        if cards < needed:
            raise RulesError(f"the deck has {cards} cards, and {players} players need at least {needed}")

    def copies(self) -> dict[str, int]:
        return {card: copies for card, copies in (STANDARD_DECK | self.deck).items() if copies}

    def cards(self) -> list[str]:
        return [card for card, copies in self.copies().items() for _ in range(copies)]

    def opening_cards(self) -> frozenset[str]:
        colours = self.opening.split("-or-")
        return frozenset(c for c in self.copies() if COLOUR[c] in colours and ADDS[c] < self.slices)
